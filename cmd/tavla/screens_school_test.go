package main

import "testing"

func TestScreensOfTheSchool(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	c.ali.post("/school/reach/2/turn", "turn=51: 17/16 16/11")
	checkScreens(t, c.server,
		screen{name: "knows-tavla", reader: c.stranger, path: "/learn/tavla"},
		screen{name: "school", reader: c.ali, path: "/school"},
		screen{name: "school-lesson", reader: c.stranger, path: "/school/closed-number"},
		screen{name: "school-question", reader: c.stranger, path: "/school/first-off/1"},
		screen{name: "school-wrong", reader: c.stranger, path: "/school/reach/2?turn=31:17/14+2/1"},
		screen{name: "school-pick", reader: c.stranger, path: "/school/pick/1"},
		screen{name: "school-drill", reader: c.ali, path: "/school/drills/count"},
	)
}
