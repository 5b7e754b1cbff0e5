package play_test

import (
	"fmt"
	"path"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestMeListsEveryGameInPlayWhoeverIsToMove(t *testing.T) {
	g := sitetest.New(t).Playing()
	playing := func(u sitetest.User) string {
		return fmt.Sprint(sitetest.Decode[struct{ Playing []string }](u.Get("/api/me")).Playing)
	}
	sitetest.Equal(t, "games that wait", len(g.Ayse.Me().Waiting)+len(g.Baris.Me().Waiting), 1)
	for _, u := range []sitetest.User{g.Ayse, g.Baris} {
		sitetest.Equal(t, "games in play", playing(u), "["+path.Base(g.Path)+"]")
	}
	g.Ayse.Post(g.Path + "/resign")
	g.Baris.Get("/api/me").Says(`"playing":[]`)
}
