// The event stream of a game that the reader is only watching. refresh.js opens and closes it.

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
