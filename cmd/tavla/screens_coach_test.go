package main

import (
	"net/url"
	"path"
	"testing"
)

// openingBoard is a position in which the opponent holds 5.
const openingBoard = "4HPwATDgc/ABMA:65"

// coachScreens has what the coach and the hint can show in a game.
func (c cast) coachScreens() []screen {
	guest, _ := c.guest()
	begin := func(terms string) string {
		return guest.post("/challenges", "bot=1&position="+url.QueryEscape(openingBoard)+terms)
	}
	stopped, lost := begin("&clock=3600+0"), begin("")
	c.rewrite("UPDATE games SET stopped_turn = '65: 8/2 8/3', help = 4 WHERE public_id = ?", path.Base(stopped))
	c.rewrite("UPDATE games SET bad_news = 1 WHERE public_id = ?", path.Base(lost))
	return []screen{
		{name: "coach-stop", reader: guest, path: stopped},
		{name: "coach-lost", reader: guest, path: lost},
		{name: "hint", reader: guest, path: begin("") + "/hint"},
		{name: "hint-line", reader: guest, path: begin("") + "/hint?line=best&step=3"},
	}
}

func TestScreensOfTheCoachAndOfAGameFromAPosition(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	position := "position=" + url.QueryEscape("qAAAkCoAAAAAAA:26")
	listed := c.ali.post("/challenges", "listed=on&days=3&"+position)
	checkScreens(t, c.server, append(c.coachScreens(),
		screen{name: "play-from-here", reader: c.stranger, path: "/new/computer?" + position},
		screen{name: "invited-position", reader: c.mustafa, path: listed},
		screen{name: "lobby-position", reader: c.mustafa, path: "/lobby"},
	)...)
}
