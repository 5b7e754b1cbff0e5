// Decides when the page asks the site for news. No other module starts a refresh.
//
// An event from the server says only that something changed, so each part of the page fetches itself again. htmx does
// the fetching when one of two events reaches the body: "pulse" for the page's content, and "changed" for the content
// and the header. requests.js may make a refresh wait, and reports here how each request ended.

import { raiseAlert } from "./alerts.js";
import { attentive, watchAttention } from "./attention.js";
import { isPlayer, liveGameElsewhere, seatedLive, showsOthers } from "./facts.js";
import { PageStream } from "./page_stream.js";
import { ReaderStream } from "./reader_stream.js";
import { clearToast, toast } from "./toast.js";

/**
 * @typedef {"seated" | "watching" | "following" | "reading" | "hidden"} Activity What the reader is doing.
 * - seated: playing a live game. The page refreshes at each tick, even when hidden, so the site knows they are there.
 * - watching: looking at other people's games, with no stream that tells of them. The page refreshes at each tick.
 * - following: looking at a game or a table whose stream is open. It waits for an event, or for every fourth tick.
 * - reading: looking at any other page. It waits for an event, and a player's also refreshes at every fourth tick.
 * - hidden: the tab is out of sight. It waits for an event.
 *
 * @typedef {"connected" | "lost"} Connection
 * It is lost from when a seated player's request gets no answer until any request gets one. Meanwhile the page says
 * so, and tries again a second after each failure.
 *
 * @typedef {"current" | "behind"} Freshness
 * The page is behind when a refresh had to give way to another request. It is repeated as soon as none is running.
 *
 * @typedef {"pulse" | "changed"} Refresh
 * One that the site was too busy for is owed. No other starts until it has been repeated, when the site said to.
 */

const tickTime = 5000;
/** A clock of days shows minutes at the finest, so 20 seconds between refreshes keep it right. */
const ticksPerSlowRefresh = 4;
/** A gap between ticks that is longer than this means that the device has slept. */
const sleepTime = 3 * tickTime;
const retryDelay = 1000;

/** @type {Connection} */
let connection = "connected";
/** @type {Freshness} */
let freshness = "current";
let ticks = 0;
let lastTick = Date.now();
let retryTimer = 0;
/** @type {Refresh | undefined} */
let owed;

const pageStream = new PageStream(refreshContent);
const readerStream = new ReaderStream(heardEvent);
/** Passes each of the reader's events from the tab that has the stream to the others. */
const otherTabs = isPlayer ? new BroadcastChannel("changed") : undefined;

/** @returns {Activity} */
function activity() {
  if (seatedLive()) return "seated";
  if (document.hidden) return "hidden";
  if (pageStream.delivers) return "following";
  return showsOthers ? "watching" : "reading";
}

/** @param {Refresh} kind */
function refresh(kind) {
  if (!owed || seatedLive()) document.body.dispatchEvent(new Event(kind));
  else if (kind === "changed") owed = kind;
}

/** Fetches the page's content again. */
export function refreshContent() {
  refresh("pulse");
}

/** Fetches the page's content and the header again. */
export function refreshAll() {
  refresh("changed");
}

/** Notes that a refresh has given way to another request. */
export function postponeRefresh() {
  freshness = "behind";
}

/** Repeats a refresh that was postponed, if there is one. */
export function catchUp() {
  if (freshness === "current") return;
  freshness = "current";
  refreshAll();
}

/** Notes that the site has answered a request. */
export function siteAnswered() {
  if (connection === "connected") return;
  connection = "connected";
  clearToast("lost");
  if (isPlayer) resume();
}

/** Notes that a request has had no answer from the site. */
export function siteUnreachable() {
  if (activity() !== "seated") return;
  connection = "lost";
  toast("lost");
  clearTimeout(retryTimer);
  retryTimer = setTimeout(refreshContent, retryDelay);
}

/**
 * Keeps from the reader that the site was too busy for a refresh, and repeats it later. The wait is drawn out by up to
 * as much again, so that a crowd does not come back together.
 * @param {Event} event htmx's, before it acts on any reply.
 */
function waitIfBusy(event) {
  if (!(event instanceof CustomEvent)) return;
  const { xhr, elt } = event.detail;
  if (!["follower", "counts"].includes(elt.id) || ![429, 503].includes(xhr.status)) return;
  const seconds = Number(xhr.getResponseHeader("Retry-After"));
  if (!(seconds > 0)) return;
  event.preventDefault();
  if (!owed) setTimeout(repeatOwed, 1000 * seconds * (1 + Math.random()));
  owed = elt.id === "counts" ? "changed" : (owed ?? "pulse");
}

function repeatOwed() {
  const kind = owed;
  owed = undefined;
  if (kind) refresh(kind);
}

/** The reader's own news may be that their game has begun, so it does not wait for a refresh that is owed. */
function heardEvent() {
  document.body.dispatchEvent(new Event("changed"));
  otherTabs?.postMessage(null);
  if (!attentive()) raiseAlert();
}

/** Opens the reader's stream afresh, and fetches whatever a visible page may have missed. */
function resume() {
  readerStream.open();
  if (!document.hidden) refreshAll();
}

function tick() {
  ticks++;
  if (pageStream.failed && !owed) pageStream.open();
  const doing = activity();
  if (doing === "seated" || doing === "watching") refreshContent();
  if (isPlayer) tickForPlayer();
  else if (doing === "following" && ticks % ticksPerSlowRefresh === 0) refreshContent();
}

function tickForPlayer() {
  const slept = Date.now() - lastTick > sleepTime;
  lastTick = Date.now();
  // After sleep, a stream can look open and yet never deliver another event.
  if (slept && !document.hidden) resume();
  // A reader who has gone idle gets a stream with no topic, so that others no longer see them as present.
  else if (readerStream.topic && !attentive()) readerStream.open();
  if (document.hidden) return;
  // The site must know that a player with a live game is there, whichever page they are on.
  if (liveGameElsewhere()) refreshAll();
  if (ticks % ticksPerSlowRefresh === 0) refreshAll();
}

/**
 * Tells the site when nobody is looking, and has a refresh ask for the address that the page has moved on to.
 * @param {Event} event htmx's, before any request.
 */
function configureRequest(event) {
  if (!(event instanceof CustomEvent)) return;
  if (!attentive()) event.detail.headers["X-Unseen"] = "true";
  const address = document.querySelector("#address");
  if (event.detail.elt.id === "follower" && address instanceof HTMLInputElement) event.detail.path = address.value;
}

export function startRefreshing() {
  setInterval(tick, tickTime);
  document.addEventListener("htmx:beforeOnLoad", waitIfBusy);
  document.addEventListener("visibilitychange", () => pageStream.open());
  addEventListener("online", () => pageStream.open());
  addEventListener("pageshow", () => pageStream.open());
  addEventListener("pagehide", () => pageStream.close());
  if (!isPlayer) return;

  otherTabs?.addEventListener("message", refreshAll);
  watchAttention(resume);
  document.addEventListener("visibilitychange", resume);
  addEventListener("online", resume);
  addEventListener("pageshow", resume);
  addEventListener("focus", () => readerStream.leading || resume());
  addEventListener("pagehide", () => readerStream.close());
  document.addEventListener("htmx:configRequest", configureRequest);
}
