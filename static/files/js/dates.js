// Rewrites the page's dates in the reader's time zone, and fills in the zone for a form that asks for it.

import { all } from "./dom.js";

const { lang } = document.documentElement;
/** The reader's own variety of the page's language, which knows their order of day and month. */
const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
const date = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
const moment = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

export function localiseDates() {
  document.querySelector("#zone")?.setAttribute("value", date.resolvedOptions().timeZone);
  for (const time of all(document, "time:not([data-local])", HTMLTimeElement)) {
    time.textContent = ("exact" in time.dataset ? moment : date).format(new Date(time.dateTime));
    time.dataset.local = "";
  }
}
