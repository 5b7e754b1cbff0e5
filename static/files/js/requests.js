// Decides which request may replace the page, and sends a confirmed turn again until the site answers it.
// Only one request runs at a time. A write interrupts a read or a refresh, and a refresh waits for any other request.

import { one } from "./dom.js";
import { forget, keep } from "./outbox.js";
import { catchUp, postponeRefresh, siteAnswered, siteUnreachable } from "./refresh.js";
import { clearToast, toast } from "./toast.js";

/** @typedef {"write" | "read" | "refresh"} Kind */

/** The part of htmx that is called. @type {{ajax: (verb: string, path: string, context: object) => Promise<void>}} */
const htmx = Reflect.get(window, "htmx");
const page = one(document, "#page", HTMLElement);
const retryDelay = 3000;
/** A turn names the revision that it answers, so it is safe to send any number of times. */
const turnPath = /^\/games\/[^/]+\/turn$/;

/** @type {{xhr: XMLHttpRequest, kind: Kind, path: string} | undefined} */
let running;
/**
 * A turn that may not have arrived, or that the site had no room for.
 * @type {{path: string, values: FormData, why: "unsent" | "crowded"} | undefined}
 */
let unsent;
let retry = 0;
/** Whether the latest turn is stored in the outbox, where it survives the closing of the page. */
let stored = false;

/** @type {(() => void)[]} */
const deliveryListeners = [];
/** @type {(() => void)[]} */
const failureListeners = [];

/** @param {() => void} listener Called when a write starts or ends, which is when delivery() may change. */
export const onDelivery = (listener) => void deliveryListeners.push(listener);

/** @param {() => void} listener Called when a request that the reader made gets no answer, and will not be retried. */
export const onFailure = (listener) => void failureListeners.push(listener);

/** @param {(() => void)[]} listeners */
function notify(listeners) {
  for (const listener of listeners) listener();
}

/** Whether a turn is on its way, waits for the connection, or waits for the site to have room. */
export const delivery = () => unsent?.why ?? (running?.path.endsWith("/turn") ? "sending" : "idle");

/** @param {XMLHttpRequest} xhr Whether the site has answered it, and not a proxy or a hotel's sign-in page. */
const answered = (xhr) => xhr.status === 204 || xhr.getResponseHeader("X-Tavla") !== null;

/** @param {XMLHttpRequest} xhr Whether the site had no room for it, and has asked for it to be sent again. */
const putOff = (xhr) => [429, 503].includes(xhr.status) && xhr.getResponseHeader("Retry-After") !== null;

/**
 * @param {Kind} kind
 * @param {string} path
 */
function mayStart(kind, path) {
  if (kind === "refresh") return !running;
  return running?.kind !== "write" && (!unsent || path === unsent.path);
}

/**
 * Keeps a turn from the moment that it is sent, since the page may be closed before any answer.
 * @param {{path: string, formData: FormData}} request
 */
function keepTurn({ path, formData }) {
  const fields = new URLSearchParams();
  for (const [name, value] of formData) if (name !== "onward") fields.append(name, String(value));
  stored = keep(path, fields);
}

function resend() {
  if (!unsent || running?.kind === "write") return;
  // If this fails, ended() sets the next try.
  htmx.ajax("post", unsent.path, { source: page, target: page, values: unsent.values }).catch(() => {});
}

/**
 * @param {XMLHttpRequest} xhr
 * @param {Kind} kind
 * @param {{path: string, formData: FormData}} request
 */
function ended(xhr, kind, { path, formData }) {
  if (running?.xhr !== xhr) return; // Another request has taken its place.
  running = undefined;
  if (kind === "write" && turnPath.test(path)) {
    if (unsent && answered(xhr) && xhr.status === 200) toast("sent");
    const settled = answered(xhr) && !putOff(xhr);
    if (settled) forget(path);
    unsent = settled ? undefined : { path, values: formData, why: answered(xhr) ? "crowded" : "unsent" };
    clearTimeout(retry);
    retry = setTimeout(resend, retryDelay);
  } else if (kind !== "refresh" && !answered(xhr)) {
    toast("offline");
    notify(failureListeners);
  }
  if (answered(xhr)) siteAnswered();
  else siteUnreachable();
  if (kind === "write") notify(deliveryListeners);
  if (kind === "refresh" && answered(xhr)) resend();
  if (!running) catchUp();
}

/** @param {XMLHttpRequest} xhr A request that the reader has made for a part of the page. */
function reportFailure(xhr) {
  for (const end of ["load", "error", "timeout"]) xhr.addEventListener(end, () => answered(xhr) || toast("offline"));
}

document.addEventListener("htmx:configRequest", (event) => {
  if (event instanceof CustomEvent && unsent?.path === event.detail.path) event.detail.headers["X-Resent"] = "true";
});

document.addEventListener("htmx:beforeRequest", (event) => {
  if (!(event instanceof CustomEvent)) return;
  const { xhr, elt, target, requestConfig } = event.detail;
  if (target !== page) return page.contains(elt) && reportFailure(xhr);
  const kind = requestConfig.verb === "post" ? "write" : elt.id === "follower" ? "refresh" : "read";
  if (!mayStart(kind, requestConfig.path)) {
    if (kind === "refresh") postponeRefresh();
    else toast("busy");
    return event.preventDefault();
  }
  const overtaken = running;
  running = { xhr, kind, path: requestConfig.path };
  if (overtaken?.kind === "refresh") postponeRefresh();
  overtaken?.xhr.abort();
  if (kind === "write" && turnPath.test(requestConfig.path)) keepTurn(requestConfig);
  xhr.addEventListener("loadend", () => ended(xhr, kind, requestConfig));
  if (kind !== "refresh") clearToast();
  if (kind === "write") notify(deliveryListeners);
});

document.addEventListener("htmx:beforeOnLoad", (event) => {
  if (!(event instanceof CustomEvent)) return;
  const { xhr, requestConfig } = event.detail;
  if (answered(xhr)) clearToast("offline");
  if (!answered(xhr) || (putOff(xhr) && turnPath.test(requestConfig.path))) event.preventDefault();
});

addEventListener("online", resend);
addEventListener("beforeunload", (event) => {
  // The page may be closing because the turn has arrived, and its reply leads to another page.
  const arrived = running?.kind === "write" && answered(running.xhr);
  if (unsent && !arrived && !stored) event.preventDefault();
});
