package main

import "testing"

func TestScreensOfCompetitions(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	club := c.ali.post("/clubs", "name=Moda&listed=on")
	c.mustafa.post(club+"/join", "")
	c.ali.post(club+"/announce", "text=Selam")
	begun := func(format string) string {
		cup := c.ali.post("/tournaments", "name=Kupa&days=3&format="+format)
		c.ali.post(cup+"/join", "")
		c.mustafa.post(cup+"/join", "")
		return c.ali.post(cup+"/start", "")
	}
	c.ali.post("/ladder/join", "")
	c.mustafa.post("/ladder/join", "")
	checkScreens(t, c.server,
		screen{name: "clubs", reader: c.ali, path: "/clubs"},
		screen{name: "new-club", reader: c.ali, path: "/clubs/new"},
		screen{name: "club", reader: c.ali, path: club},
		screen{name: "members", reader: c.ali, path: club + "/members"},
		screen{name: "club-ladder", reader: c.ali, path: club + "/ladder"},
		screen{name: "ladder", reader: c.mustafa, path: "/ladder"},
		screen{name: "tournaments", reader: c.ali, path: "/tournaments"},
		screen{name: "new-tournament", reader: c.ali, path: "/tournaments/new"},
		screen{name: "open-tournament", reader: c.ali, path: c.ali.post("/tournaments", "name=Kupa&days=3&format=swiss&rounds=3")},
		screen{name: "round-robin", reader: c.ali, path: begun("round-robin")},
		screen{name: "knockout", reader: c.ali, path: begun("knockout")},
	)
}
