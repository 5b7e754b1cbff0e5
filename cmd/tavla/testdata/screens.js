// The checks that every kind of screen must pass. Each returns its faults, one to a line.
window.screenChecks = (() => {
  const visible = (element) => element.checkVisibility({ visibilityProperty: true });
  const describe = (element) => element.outerHTML.slice(0, 100);

  // Runs a check on the page, and then on each of its sheets while that is open.
  async function withEachSheet(check) {
    const faults = await check(document.body);
    for (const sheet of document.querySelectorAll("#page .sheet")) {
      const path = [];
      for (let open = sheet; open; open = open.parentElement.closest(".sheet")) path.unshift(open);
      for (const open of path) open.showPopover();
      if (visible(sheet)) faults.push(...(await check(sheet)));
      path[0].hidePopover();
    }
    return [...new Set(faults)].join("\n");
  }

  // Links within a sentence are let off, and so are places on a board or a graph, and the seven choices of days.
  const tooSmall = (root) =>
    [...root.querySelectorAll("a, button, summary, select, textarea, input, label:has(input)")]
      .filter((element) => {
        const box = element.getBoundingClientRect();
        return (
          visible(element) &&
          !element.closest(".board, .spots, .graph, .unseen, label input") &&
          getComputedStyle(element).display !== "inline" &&
          (box.height < 43.5 || box.width < (element.querySelector("[name=days]") ? 38 : 43.5))
        );
      })
      .map((element) => `${element.offsetWidth}x${element.offsetHeight}: ${describe(element)}`);

  // To save time, it leaves out axe's rules of lesser impact.
  async function seriousFaults(root) {
    const lesser = axe._audit.rules.filter((rule) => ["minor", "moderate"].includes(rule.impact));
    const rules = Object.fromEntries(lesser.map((rule) => [rule.id, { enabled: false }]));
    const options = { resultTypes: ["violations"], preload: false, rules };
    const { violations } = await axe.run(root === document.body ? document : root, options);
    return violations.map((fault) => `${fault.id}: ${fault.nodes.map((node) => node.target)}`);
  }

  function mainButtons() {
    const buttons = [...document.querySelectorAll("#page .button.primary")].filter(visible);
    return buttons.length > 1 ? buttons.map(describe).join("\n") : "";
  }

  function texts(root) {
    const found = [];
    for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
      const node = walker.currentNode;
      const hidden = node.parentElement.closest(".unseen, select, textarea, pre, .copyable");
      if (node.data.trim() && !hidden && visible(node.parentElement)) found.push(node);
    }
    return found;
  }

  function boxesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    // A line's box is taller than its letters, so a quarter is taken from its top and from its foot.
    return [...range.getClientRects()]
      .filter((box) => box.width > 0)
      .map(({ left, right, top, bottom, height }) => ({
        left: left + 1,
        right: right - 1,
        top: top + height / 4,
        bottom: bottom - height / 4,
      }));
  }

  // What scrolls by design, or lies over the page, is a layer of its own.
  function layerOf(element) {
    for (; element; element = element.parentElement) {
      const style = getComputedStyle(element);
      if (["fixed", "sticky"].includes(style.position) || element.matches(".sheet, .recovery")) return element;
    }
    return null;
  }

  function isClipped(element, box) {
    for (; element; element = element.parentElement) {
      const style = getComputedStyle(element);
      const edge = element.getBoundingClientRect();
      if (element.matches(".scroller")) return false;
      if (style.overflowX !== "visible" && (box.left < edge.left || box.right > edge.right)) return true;
      if (style.overflowY === "auto") return false;
      if (style.overflowY !== "visible" && (box.top < edge.top || box.bottom > edge.bottom)) return true;
    }
    return box.left < 0 || box.right > innerWidth;
  }

  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  // Finds the names, scores and clocks that break across lines, are cut off, or lie over other text.
  const misfits = (names) => (root) => {
    const mustFit = new RegExp([...names, "[\\d½]+\\s?–\\s?[\\d½]+", "\\d+:\\d\\d(:\\d\\d)?", "\\d+\\+\\d+"].join("|"), "g");
    const all = texts(root).map((node) => ({ node, boxes: boxesOf(node), layer: layerOf(node.parentElement) }));
    const faults = [];
    const scrolling = root === document.body ? document.documentElement : root;
    if (scrolling.scrollWidth > scrolling.clientWidth) {
      const wide = [...root.querySelectorAll("*")].findLast(
        (element) => !element.closest(".scroller, svg") && element.getBoundingClientRect().right > innerWidth + 1,
      );
      faults.push(`scrolls sideways: ${describe(wide ?? root)}`);
    }
    for (const { node, layer } of all) {
      for (const found of node.data.matchAll(mustFit)) {
        const [box, second] = boxesOf(node, found.index, found.index + found[0].length);
        const covers = (other) => other.node !== node && other.layer === layer && other.boxes.some((b) => meet(box, b));
        const where = `${found[0]} in ${describe(node.parentElement.parentElement)}`;
        if (!box) continue;
        if (second && second.top > box.bottom) faults.push(`breaks: ${where}`);
        else if (isClipped(node.parentElement, box)) faults.push(`is clipped: ${where}`);
        else if (all.some(covers)) faults.push(`overlaps "${all.find(covers).node.data}": ${where}`);
      }
    }
    return faults;
  };

  return {
    mainButtons,
    tooSmall: () => withEachSheet(tooSmall),
    seriousFaults: () => withEachSheet(seriousFaults),
    seriousFaultsOfPage: async () => (await seriousFaults(document.body)).join("\n"),
    misfits: (names) => withEachSheet(misfits(names)),
  };
})();
