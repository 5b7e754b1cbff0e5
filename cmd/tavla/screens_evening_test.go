package main

import (
	"path"
	"regexp"
	"slices"
	"testing"
	"time"
)

// pairedRounds is as much of a tournament's JSON as finds its games.
type pairedRounds struct {
	Rounds [][]struct{ Players, Games []string }
}

func TestScreensOfAnEvening(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	players := []client{c.mustafa, c.signUp("can"), c.signUp("Zeynep"), c.ali}
	club := c.ali.post("/clubs", "name=Moda Çay Bahçesi Tavlacıları")
	_, home := c.ali.read(club, "")
	key := regexp.MustCompile(`key=\w+`).FindString(home)
	gathered := func(fields string) string {
		cup := c.ali.post("/tournaments", "name=Salı Akşamı&rounds=3&club="+path.Base(club)+"&"+fields)
		for _, p := range players {
			p.post(cup+"/join", key)
		}
		return cup
	}
	// gameOf is the first of a player's games in play.
	gameOf := func(p client) string {
		return "/games/" + must(fetch[struct{ Playing []string }](p, "/api/me", "")).Playing[0]
	}
	paused := c.ali.post(gathered("format=swiss&days=3&late=on")+"/start", "")
	c.ali.post(paused+"/pause", "")
	c.mustafa.post(gameOf(c.mustafa)+"/abort", "")
	starts := time.Now().Add(time.Hour).UTC().Format(time.RFC3339)
	open := gathered("format=swiss&clock=600+5&late=on&max_rating=1700&repeat=weekly&starts=" + starts)
	c.mustafa.post(open+"/check-in", "")
	cup := c.ali.post(gathered("format=knockout&days=3&third_place=on")+"/start", "")
	for _, semifinal := range must(fetch[pairedRounds](c.ali, "/api"+cup, "")).Rounds[0] {
		game := "/games/" + semifinal.Games[0]
		named := func(side int) client {
			return players[slices.IndexFunc(players, func(p client) bool { return p.name == semifinal.Players[side] })]
		}
		named(0).post(game+"/pick", "number=5")
		named(1).post(game+"/pick", "number=3")
		named(1).post(game+"/resign", "")
	}
	players = c.signUpMany(14)
	begun := c.ali.post(gathered("format=swiss&clock=600+5&late=on")+"/start", "")
	checkScreens(t, c.server,
		screen{name: "television", reader: c.stranger, path: begun + "/tv?" + key, ready: ".board"},
		screen{name: "one-link", reader: c.stranger, path: open + "?" + key},
		screen{name: "check-in", reader: c.ali, path: open},
		screen{name: "edit", reader: c.ali, path: open + "/edit", tap: "#more-options > summary"},
		screen{name: "paused", reader: c.ali, path: paused, tap: "#replays > summary"},
		screen{name: "third-place", reader: c.mustafa, path: cup, ready: "#third-place"},
		screen{name: "television-before", reader: c.stranger, path: open + "/tv?" + key},
	)
}
