// Keeps a recovery code from being lost when the site moves its reader on, as to a game that has just begun. A code
// that has not been put away goes back into the cookie that brought it, so that the next page shows it again.

function handOnRecoveryCode() {
  const code = document.querySelector("[data-recovery][open]")?.getAttribute("data-recovery");
  if (!code) return;
  const secure = location.protocol === "https:" ? "; Secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: It must be set before the page goes, and cookieStore does not wait.
  document.cookie = `tavla_recovery=${code}; Path=/; Max-Age=60; SameSite=Lax${secure}`;
}

/**
 * Takes the reader to a page that they have not asked for.
 * @param {string} address
 */
export function moveOn(address) {
  handOnRecoveryCode();
  location.assign(address);
}

document.addEventListener("htmx:beforeOnLoad", (event) => {
  if (event instanceof CustomEvent && event.detail.xhr.getResponseHeader("HX-Redirect")) handOnRecoveryCode();
});

// Whoever is called to a live game has no time to save the code first.
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a[data-go]")) handOnRecoveryCode();
});
