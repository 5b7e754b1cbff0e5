// The script of a page that is neither played on nor a replay.
//
// A page loads exactly one script from this folder. static/gen bundles each with the modules that it imports.

import "../page.js";
import { watchPosition } from "../position.js";

watchPosition();
