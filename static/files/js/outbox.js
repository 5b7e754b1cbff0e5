// Keeps each turn and note in the browser until the site has answered it, so that it outlasts its page.

/** What one player has left is never seen by the pages of another who shares the browser. */
const prefix = `unsent ${document.body.dataset.reader} `;

/**
 * Reports whether the browser had room for it.
 * @param {string} path Where the form is to be posted.
 * @param {URLSearchParams} fields
 */
export function keep(path, fields) {
  try {
    localStorage.setItem(prefix + path, String(fields));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} path */
export function kept(path) {
  const fields = localStorage.getItem(prefix + path);
  return fields === null ? undefined : new URLSearchParams(fields);
}

/** @param {string} path */
export const forget = (path) => localStorage.removeItem(prefix + path);

/** The paths for which the reader has something kept. A visitor's browser may allow no storage at all. */
export function keptPaths() {
  const keys = document.body.dataset.reader ? Object.keys(localStorage) : [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
