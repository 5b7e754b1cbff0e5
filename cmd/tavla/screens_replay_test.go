package main

import (
	"fmt"
	"net/http"
	"testing"
)

// matchRecords is two games between the players with long names. Each has mistakes by both.
func matchRecords() string {
	const form = `[Rules "v2"] [Match "5"] [Score %q] [First %q] [Second %q] [Result "1-0"] [Reason "resignation"] ` +
		"53: 8/3 6/3 15: 24/23 13/8 41: 24/20 3/2* 34: bar/21 8/5* 43: bar/21 24/21\n\n"
	return fmt.Sprintf(form, "0-0", longName, otherLongName) + fmt.Sprintf(form, "0-1", otherLongName, longName)
}

func TestScreensOfReplays(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	race := c.imported(thrownRace)
	records := matchRecords()
	c.imported(records)
	match := c.imported(records[:len(records)/2]) // which is kept once
	line := c.stranger.post("/analysis/4HPwATDgc_ABMA:53..v1-takes3/turn", "turn=53: 8/3 6/3")
	checkScreens(t, c.server,
		screen{name: "review", reader: c.ali, path: match + "3", ready: ".graph"},
		screen{name: "end", reader: c.ali, path: match + "5", ready: ".graph"},
		screen{name: "retry", reader: c.ali, path: match + "3/retry"},
		screen{name: "solved", reader: c.stranger, path: race + "1?show=answer", ready: ".graph"},
		screen{name: "replay", reader: c.ali, path: c.resigned("days=3&rated=on") + "/replay", ready: ".graph"},
		screen{name: "imports", reader: c.ali, path: "/imports"},
		screen{name: "analysis", reader: c.stranger, path: "/analysis"},
		screen{name: "line", reader: c.stranger, path: line},
		screen{name: "code", reader: c.stranger, path: "/analysis?position=x", status: http.StatusUnprocessableEntity},
		screen{name: "editor", reader: c.stranger, path: "/editor"},
	)
}
