// The event stream of a game or a tournament that the reader is watching. refresh.js opens and closes it.

import { pageEvents } from "./facts.js";

export class PageStream {
  /** @type {EventSource | undefined} */
  #source;

  /** @param {() => void} heard Called for each event, and whenever some may have been missed. */
  constructor(heard) {
    this.heard = heard;
  }

  /** Whether the stream has ended, and the browser will not connect again by itself. */
  get failed() {
    return this.#source !== undefined && this.#source.readyState === EventSource.CLOSED;
  }

  /** Whether the stream is open, and is that of what the page now shows, which may be a later game of a match. */
  get delivers() {
    return this.#source?.readyState === EventSource.OPEN && pageEvents === `${location.pathname}/events`;
  }

  /** Connects afresh. A hidden tab only disconnects, because a browser allows few connections. */
  open() {
    this.close();
    if (document.hidden || !pageEvents) return;
    this.#source = new EventSource(pageEvents);
    this.#source.onopen = this.heard;
    this.#source.onmessage = this.heard;
  }

  close() {
    this.#source?.close();
    this.#source = undefined;
  }
}
