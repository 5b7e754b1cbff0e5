// The script that every page loads. static/gen bundles it with the modules that it imports.

import "../chat.js";
import "../local.js";
import "../note.js";
import "../page.js";
import { prepareTurn } from "../board.js";
import { watchPosition } from "../position.js";
import { startReplay } from "../replay.js";

watchPosition(prepareTurn);
startReplay();
