// What the page says about itself. htmx replaces parts of the page, so each fact is read afresh when it is asked for.

const { dataset } = document.body;

/** Whether the reader is signed in or is a guest. Anyone else is a visitor, who has no events of their own. */
export const isPlayer = Boolean(dataset.reader);

/** The address of the event stream of a game that the reader is only watching, or empty. */
export const pageEvents = dataset.events ?? "";

/** Whether the page shows other people's games, and so has to ask for news at intervals. */
export const showsOthers = "pulse" in dataset || pageEvents !== "";

/** The game or the lobby that the page shows, or empty. The site tells others that the reader is looking at it. */
export const pageTopic = dataset.watching ?? "";

/** Whether the page is that of a live game which the reader is playing. */
export const seatedLive = () => document.querySelector(".game[data-seated]") !== null;

/** Whether the reader is playing a live game, and is on some other page. */
export const liveGameElsewhere = () => document.querySelector("#live-game:not([hidden])") !== null;
