// The script that every page loads. static/gen bundles it with the modules that it imports.

import "../page.js";
import "../board.js";
import "../replay.js";
import "../terms.js";

// A visitor has no events of their own to follow.
if (document.body.dataset.reader) import("../live.js");
