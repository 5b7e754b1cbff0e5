package main

import "testing"

func TestScreensOfTheCommunity(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	c.underWay("days=3&public=on")
	c.mustafa.post("/challenges", "listed=on")
	c.ali.post("/users/"+c.mustafa.name+"/follow", "")
	checkScreens(t, c.server,
		screen{name: "lobby", reader: c.ali, path: "/lobby"},
		screen{name: "watch", reader: c.stranger, path: "/watch"},
		screen{name: "leaderboard", reader: c.stranger, path: "/leaderboard"},
		screen{name: "following", reader: c.ali, path: "/following"},
		screen{name: "search", reader: c.ali, path: "/users?q=m"},
	)
}
