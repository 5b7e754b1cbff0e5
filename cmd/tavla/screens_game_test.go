package main

import "testing"

func TestScreensOfGames(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	playing := c.underWay("days=3")
	c.mustafa.post(playing+"/offer-draw", "")
	c.mustafa.post(playing+"/chat", "text=Merhaba")
	over := c.resigned("days=3&rated=on")
	c.mustafa.post(over+"/rematch", "")
	guest, computer := c.guest()
	checkScreens(t, c.server,
		screen{name: "pick", reader: c.ali, path: c.seat("days=3")},
		screen{name: "offer", reader: c.ali, path: playing},
		screen{name: "plan", reader: c.mustafa, path: playing + "/plan"},
		screen{name: "watching", reader: c.stranger, path: playing},
		screen{name: "record", reader: c.stranger, path: playing + "/record?view=on"},
		screen{name: "over", reader: c.ali, path: over},
		screen{name: "computer", reader: guest, path: computer},
		screen{name: "match", reader: c.ali, path: c.resigned("rules=v2&points=5")},
		screen{name: "live", reader: c.ali, path: c.underWay("clock=3600+0&public=on")},
		screen{name: "local-pick", reader: c.stranger, path: "/local"},
		screen{name: "local", reader: c.stranger, path: "/local/53-"},
	)
}
