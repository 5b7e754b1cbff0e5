package main

import "testing"

func TestScreensOfStarting(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	c.underWay("days=3&rated=on")
	link := c.ali.post("/challenges", "")
	seeker := c.signUp("cem")
	checkScreens(t, c.server,
		screen{name: "welcome", reader: c.stranger, path: "/"},
		screen{name: "sign-up", reader: c.stranger, path: "/signup"},
		screen{name: "sign-in", reader: c.stranger, path: "/login"},
		screen{name: "recover", reader: c.stranger, path: "/recover"},
		screen{name: "invited", reader: c.stranger, path: link},
		screen{name: "home", reader: c.ali, path: "/"},
		screen{name: "new-challenge", reader: c.ali, path: "/challenges/new"},
		screen{name: "invitation", reader: c.ali, path: link},
		screen{name: "seek", reader: seeker, path: seeker.post("/lobby/seek", "clock=600+5")},
	)
}
