// Typed ways to find and make elements.

/**
 * The element that the page must have for a selector.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function one(root, selector, kind) {
  const element = root.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T[]}
 */
export function all(root, selector, kind) {
  return [...root.querySelectorAll(selector)].flatMap((element) => (element instanceof kind ? [element] : []));
}

/** @typedef {[x: number, y: number]} Spot A place on the board, in its SVG's units. */

/** @param {string | undefined} text Numbers with spaces between them. */
export function numbers(text) {
  return (text ?? "").split(" ").map(Number);
}

/**
 * Adds a ring to a group, or some text if there is any.
 * @param {Element} group
 * @param {string} className
 * @param {Spot} spot
 * @param {string | number} [text]
 */
export function draw(group, className, spot, text) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", text ? "text" : "circle");
  shape.setAttribute("class", className);
  shape.setAttribute("transform", `translate(${spot})`);
  if (text) shape.textContent = String(text);
  else shape.setAttribute("r", "23");
  group.append(shape);
}

/** @param {string} text What a screen reader is to say next. */
export function announce(text) {
  one(document, "#voice", HTMLElement).textContent = text;
}

/** @param {ParentNode} part What has just been replaced. */
export function announceNews(part) {
  announce(
    all(part, "[data-news]", HTMLElement)
      .map((news) => news.textContent)
      .join(" "),
  );
}

/** Matches if the reader has asked for less animation. */
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {() => void} act What to do whenever htmx has replaced the page, and not just a part of it. */
export function onNewPage(act) {
  const page = one(document, "#page", HTMLElement);
  let shown = page.lastElementChild;
  page.addEventListener("htmx:afterSwap", () => {
    if (shown === page.lastElementChild) return;
    shown = page.lastElementChild;
    act();
  });
}
