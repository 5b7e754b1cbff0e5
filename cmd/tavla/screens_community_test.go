package main

import "testing"

func TestScreensOfTheCommunity(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	can := c.signUp("can")
	c.ali.post(newDuelOn("days=3&rated=on", c.ali, c.mustafa).play(20).path+"/resign", "")
	c.ali.post("/users/"+c.mustafa.name+"/follow", "")
	c.ali.post("/users/can/follow", "")
	c.ali.post("/lobby/alert", "alert=on")
	checkScreens(t, c.server,
		screen{name: "quiet-community", reader: c.ali, path: "/community"},
		screen{name: "quiet-watch", reader: c.stranger, path: "/watch"},
	)
	c.underWay("days=3&public=on")
	c.mustafa.post("/challenges", "listed=on&days=3&rated=on")
	c.ali.post("/challenges", "listed=on&days=7")
	can.post("/challenges", "listed=on")
	live := c.mustafa.post(can.post("/challenges", "clock=900%2B15&public=on")+"/accept", "")
	can.post(live+"/pick", "number=5")
	c.mustafa.post(live+"/pick", "number=3")
	checkScreens(t, c.server,
		screen{name: "following", reader: c.ali, path: "/following"},
		screen{name: "community", reader: c.stranger, path: "/community"},
		screen{name: "lobby", reader: c.ali, path: "/lobby"},
		screen{name: "watch", reader: c.stranger, path: "/watch"},
		screen{name: "leaderboard", reader: c.ali, path: "/leaderboard"},
		screen{name: "search", reader: c.ali, path: "/users?q=m"},
	)
}
