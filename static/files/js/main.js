// The site's one script. static/bundle.go serves it with every module that it imports.

import "./page.js";
import "./board.js";
import "./replay.js";
import "./terms.js";

// A visitor has no events of their own to follow.
if (document.body.dataset.reader) import("./live.js");
