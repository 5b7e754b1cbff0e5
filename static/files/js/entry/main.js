// The script that every page loads. static/gen bundles it with the modules that it imports.

import "../page.js";
import "../board.js";
import "../replay.js";
import "../terms.js";
