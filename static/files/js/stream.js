// One event stream for all of a browser's tabs, since HTTP/1.1 allows only six
// connections. The tab that holds a lock has it, and the tab in front takes the lock.

import { attentive } from "./attention.js";

const retryDelay = 3000;

export class Stream {
  /** What this tab's stream says that its reader is looking at, if anything. */
  topic = "";
  /** @type {EventSource | undefined} */
  #source;
  /** Ends this tab's hold on the lock, or its wait for it. */
  #claim = new AbortController();

  /** @param {() => void} heard Called for each event, and whenever some may have been missed. */
  constructor(heard) {
    this.heard = heard;
  }

  get leading() {
    return this.#source !== undefined;
  }

  leave() {
    this.#claim.abort();
    this.#source?.close();
    this.#source = undefined;
    this.topic = "";
  }

  /** @param {boolean} [steal] Whether to go ahead of the tab that has the stream. */
  follow(steal = !document.hidden) {
    this.leave();
    this.#claim = new AbortController();
    const { signal } = this.#claim;
    // Plain HTTP has no locks. There, each tab in sight has a stream of its own.
    if (!navigator.locks) return void (document.hidden || this.#connect(signal));
    const hold = () => {
      if (signal.aborted) return;
      this.#connect(signal);
      return new Promise((release) => signal.addEventListener("abort", release));
    };
    navigator.locks.request("events", steal ? { steal } : { signal }, hold).catch(() => {
      if (!signal.aborted) this.follow(false);
    });
  }

  /** @param {AbortSignal} signal */
  #connect(signal) {
    this.topic = attentive() ? (document.body.dataset.watching ?? "") : "";
    const source = new EventSource(this.topic ? `/events?watching=${this.topic}` : "/events");
    this.#source = source;
    source.onopen = this.heard;
    source.onmessage = this.heard;
    source.onerror = () => {
      if (source.readyState !== EventSource.CLOSED) return; // it retries by itself
      setTimeout(() => signal.aborted || this.#connect(signal), retryDelay);
      this.heard(); // a page that has been signed out leaves
    };
  }
}
