// The script of a replay.

import "../page.js";
import { watchPosition } from "../position.js";
import { startReplay } from "../replay.js";

watchPosition();
startReplay();
