package handlers_test

import (
	"fmt"
	"path"
	"testing"
)

func TestMeListsEveryGameInPlayWhoeverIsToMove(t *testing.T) {
	g := newSite(t).playing()
	playing := func(u user) string { return fmt.Sprint(decode[struct{ Playing []string }](u.get("/api/me")).Playing) }
	equal(t, "games that wait", len(g.ayse.me().Waiting)+len(g.baris.me().Waiting), 1)
	for _, u := range []user{g.ayse, g.baris} {
		equal(t, "games in play", playing(u), "["+path.Base(g.path)+"]")
	}
	g.ayse.post(g.path + "/resign")
	g.baris.get("/api/me").says(`"playing":[]`)
}
