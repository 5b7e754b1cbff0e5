// What the page says about itself, in data attributes. Modules ask here, and infer nothing from classes or layout.

// These facts are on the body, in views/layout.templ, and hold for as long as the page is open.

const { dataset } = document.body;

/** Whether the reader is signed in or is a guest. Anyone else is a visitor, who has no events of their own. */
export const isPlayer = Boolean(dataset.reader);

/** The address of the event stream of a game that the reader is only watching, or empty. */
export const pageEvents = dataset.events ?? "";

/** Whether the page shows other people's games, and so has to ask for news at intervals. */
export const showsOthers = "pulse" in dataset || pageEvents !== "";

/** The game or the lobby that the page shows, or empty. The site tells others that the reader is looking at it. */
export const pageTopic = dataset.watching ?? "";

/** The start of a link for someone else. It is not the page's own if the host has opened the site as localhost. */
export const linkOrigin = dataset.origin ?? location.origin;

// These facts are on the parts that htmx replaces, so they are read afresh each time.

/** @param {string} name */
const value = (name) => document.querySelector(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;

/** @param {string} name */
const has = (name) => value(name) !== undefined;

/** Whether the page is that of a live game, whoever plays it and whether or not it is over. */
export const showsLiveGame = () => has("live-sound");

/** The reader's choice of sound for live games, if the page shows one. */
export const liveSound = () => value("live-sound");

/** Whether the page is that of a live game which the reader is playing. */
export const seatedLive = () => has("seated");

/** Whether the reader is playing a live game, on this page or another. */
export const hasLiveGame = () => has("live-game");

/** Whether the reader is playing a live game, and is on some other page. */
export const liveGameElsewhere = () => value("live-game") === "elsewhere";

/** The path of the reader's open seek for a live game, if the page is waiting on one. */
export const seekPath = () => value("seek");

/** Whether the reader is waiting here for a live game to begin. */
export const awaitsLiveGame = () => has("seek") || has("awake");

/** Whether the page is for a television, which stays on it whoever is signed in there. */
export const isTelevision = () => has("television");

/** Whether it is the reader's turn in the game. */
export const readersTurn = () => value("standing") === "turn";

/** Whether the page has the data for making a turn, in a game or on a board for trying turns. */
export const hasTurn = () => document.getElementById("turn-data") !== null;

/** Whether the game is for two on one device. */
export const isLocalGame = () => has("shared");

/** Whether the game is for two on one device, and has begun but not ended. */
export const isUnfinishedLocalGame = () => has("unfinished");

/** Whether the page has the game's chat. */
export const hasChat = () => has("chat");

/** Whether an offer waits for the reader's answer. */
export const hasOffer = () => has("offer");

/** Whether the page shows the game's result. */
export const showsResult = () => value("ending") === "result";

/** Whether the page shows the game's result, or asks about a turn that would end the game in a draw. */
export const showsEnding = () => has("ending");
