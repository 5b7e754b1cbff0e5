package main

import "testing"

func TestScreensOfReplays(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	replay := c.imported(thrownRace)
	checkScreens(t, c.server,
		screen{name: "review", reader: c.ali, path: replay + "1", ready: ".graph"},
		screen{name: "retry", reader: c.ali, path: replay + "1/retry"},
		screen{name: "replay", reader: c.ali, path: c.resigned("days=3&rated=on") + "/replay"},
		screen{name: "imports", reader: c.ali, path: "/imports"},
		screen{name: "analysis", reader: c.stranger, path: "/analysis"},
		screen{name: "editor", reader: c.stranger, path: "/editor"},
	)
}
