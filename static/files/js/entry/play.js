// The script of a page on which a turn may be made: a game, the planning and analysis boards, a lesson or a puzzle.

import "../chat.js";
import "../local.js";
import "../note.js";
import "../page.js";
import "../pick.js";
import { prepareTurn } from "../board.js";
import { watchPosition } from "../position.js";

watchPosition(prepareTurn);
