// The stream of the reader's own events. refresh.js opens and closes it.
//
// All of a browser's tabs share one stream, because HTTP/1.1 allows only six connections to a site. The tab that holds
// a lock has the stream, and a tab that comes to the front takes the lock.

import { attentive } from "./attention.js";
import { pageTopic } from "./facts.js";

const retryDelay = 3000;

export class ReaderStream {
  /** The game or lobby that this tab's stream reports the reader as looking at, or empty. */
  topic = "";
  /** @type {EventSource | undefined} */
  #source;
  /** Ends this tab's hold on the lock, or its wait for it. */
  #claim = new AbortController();

  /** @param {() => void} heard Called for each event, and whenever some may have been missed. */
  constructor(heard) {
    this.heard = heard;
  }

  /** Whether this tab is the one that has the stream. */
  get leading() {
    return this.#source !== undefined;
  }

  close() {
    this.#claim.abort();
    this.#source?.close();
    this.#source = undefined;
    this.topic = "";
  }

  /** @param {boolean} [steal] Whether to take the stream from the tab that has it, instead of waiting for it. */
  open(steal = !document.hidden) {
    this.close();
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
      if (!signal.aborted) this.open(false);
    });
  }

  /** @param {AbortSignal} signal */
  #connect(signal) {
    this.topic = attentive() ? pageTopic : "";
    const source = new EventSource(this.topic ? `/events?watching=${this.topic}` : "/events");
    this.#source = source;
    source.onopen = this.heard;
    source.onmessage = this.heard;
    source.onerror = () => {
      if (source.readyState !== EventSource.CLOSED) return; // The browser retries by itself.
      setTimeout(() => signal.aborted || this.#connect(signal), retryDelay * (0.5 + Math.random()));
      this.heard(); // If the reader has been signed out, the refresh takes them off the page.
    };
  }
}
