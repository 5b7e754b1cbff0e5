// Sends the turns and notes that an earlier page has left in the outbox, and says what came of each.

import { one } from "./dom.js";
import { forget, keep, kept, keptPaths } from "./outbox.js";
import { refreshAll } from "./refresh.js";

/** @typedef {"sent" | "refused" | "other player" | "unanswered"} Outcome */

const retryDelay = 3000;
const timeout = 10_000;
const goodNewsTime = 10_000;

/**
 * A turn names the revision that it answers, so the site refuses it in any later position.
 * @param {string} path
 * @param {URLSearchParams} body
 * @returns {Promise<Outcome>}
 */
async function post(path, body) {
  const headers = { Accept: "application/json", "X-Resent": "true" };
  const response = await fetch(path, { method: "POST", body, headers, signal: AbortSignal.timeout(timeout) });
  const { code } = await response.json(); // This fails for a proxy's own page.
  if (response.ok) return "sent";
  if (response.status === 429 || response.status >= 500) return "unanswered";
  // Someone else may have signed in since this page was opened.
  return response.status === 401 || code === "not_player" || code === "not_your_turn" ? "other player" : "refused";
}

/**
 * @param {string} path
 * @param {URLSearchParams} fields
 */
async function deliver(path, fields) {
  const superseded = () => String(kept(path)) !== String(fields);
  if (superseded()) return;
  const outcome = await post(path, fields).catch(() => "unanswered");
  if (outcome === "unanswered") setTimeout(deliver, retryDelay, path, fields);
  if (superseded() || outcome === "unanswered" || outcome === "other player") return;
  // A note that was refused waits for its own page, where it can be put right.
  if (outcome === "refused" && path.endsWith("/note")) keep(path, new URLSearchParams(`${fields}&refused=on`));
  else forget(path);
  tell(path, outcome === "sent");
  refreshAll();
}

/**
 * Shows one of the lines of views/leftovers.templ. Bad news stays until it is tapped.
 * @param {string} path
 * @param {boolean} sent
 */
function tell(path, sent) {
  const [, game, kind] = path.match(/(.*)\/(.*)/) ?? [];
  const news = one(document, "#leftovers", HTMLElement);
  const lines = one(news, "template", HTMLTemplateElement).content;
  const line = one(document.importNode(lines, true), `.${sent ? "done" : "problem"}[data-kind=${kind}]`, HTMLElement);
  Object.assign(one(line, "a", HTMLAnchorElement), { href: game, hidden: game === location.pathname });
  line.addEventListener("click", () => line.remove());
  if (sent) setTimeout(() => line.remove(), goodNewsTime);
  news.append(line);
}

// The note of the game that is showing goes back into its field, and note.js sends it from there.
const ownNote = document.querySelector("#note form")?.getAttribute("action");
for (const path of keptPaths()) {
  const fields = kept(path);
  if (fields && path !== ownNote && !fields.has("refused")) deliver(path, fields);
}
