package main

import "testing"

func TestScreensOfTheFairStep(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	c.resigned("days=3")
	rated, offered := c.resigned("days=3&rated=on"), c.resigned("days=3&rated=on&rules=v2")
	c.mustafa.post(offered+"/rematch", "odds=4&unrated=on")
	first := c.resigned("days=3&odds=2")
	c.ali.post(first+"/rematch", "")
	second := c.mustafa.post(first+"/rematch", "")
	c.ali.post(second+"/pick", "number=5")
	c.mustafa.post(second+"/pick", "number=3")
	c.ali.post(second+"/resign", "")
	guest, _ := c.guest()
	var computer string
	for range 2 {
		computer = guest.post("/challenges", "bot=5")
		guest.post(computer+"/pick", "number=6") // The computer never picks it.
		guest.post(computer+"/resign", "")
	}
	ends := []screen{
		{name: "next-step", reader: c.mustafa, path: second},
		{name: "next-step-rated", reader: c.ali, path: rated},
		{name: "offered-odds", reader: c.ali, path: offered},
		{name: "computer-step", reader: guest, path: computer},
	}
	b := checkScreens(t, c.server, append(ends,
		screen{
			name: "other-odds", reader: c.ali, path: offered, tap: "#open-other-odds", ready: "#other-odds:popover-open",
		},
		screen{name: "suggestion", reader: c.mustafa, path: "/new/friend?opponent=" + c.ali.name},
	)...)
	b.wear(looks["phone"])
	for _, end := range ends {
		b.show(end)
		b.showsTogether(".board", ".result h2", "#onward .primary", "#open-game-menu")
	}
}
