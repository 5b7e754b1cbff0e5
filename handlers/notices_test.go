package handlers_test

import (
	"fmt"
	"testing"
	"time"
)

func TestYourTurnRetiresWhenItNoLongerHolds(t *testing.T) {
	g := newSite(t).playing()
	equal(t, "unread", g.ayse.me().Unread, 1)
	g.play("53: 8/3 6/3")
	equal(t, "after the turn", fmt.Sprint(g.ayse.me()), "{ayse [] 0}")
	g.ayse.get("/notifications").omits("Your turn against")
	g.baris.get("/notifications").says("Your turn against ayse")

	g.ayse.post(g.path + "/resign").leadsTo(g.path)
	equal(t, "after the end", fmt.Sprint(g.baris.me()), "{baris [] 1}")
	g.baris.get("/notifications").says("You won against ayse").omits("Your turn against")
	equal(t, "unread", g.baris.me().Unread, 0)
}

func TestLookingDoesNotClearTheCountOfWaitingGames(t *testing.T) {
	g := newSite(t).playing()
	for _, path := range []string{"/", g.path, "/notifications", "/"} {
		equal(t, "count on "+path, g.ayse.get(path).text("#nav-waiting .count"), "1")
	}
	equal(t, "me", fmt.Sprint(g.ayse.me()), "{ayse ["+g.id+"] 0}")
	g.play("53: 8/3 6/3")
	equal(t, "count", g.ayse.htmx().get("/counts").text("#nav-waiting .count"), "")
	equal(t, "count", g.baris.htmx().get("/counts").text("#nav-waiting .count"), "1")
}

func TestGamesThatWaitForYouComeFirst(t *testing.T) {
	s := newSite(t)
	idle := s.playing().play("53: 8/3 6/3")
	var want []string
	for range 2 {
		s.pass(time.Hour)
		want = append(want, seat(idle.ayse, idle.baris).path)
	}
	var got []string
	for _, link := range idle.ayse.get("/").find(`main a[href^="/games/"]`).EachIter() {
		got = append(got, link.AttrOr("href", ""))
	}
	equal(t, "order", fmt.Sprint(got), fmt.Sprint(append(want, idle.path)))
}

func TestAHeadRequestReadsNothing(t *testing.T) {
	g := newSite(t).playing()
	g.baris.post(g.path + "/resign").leadsTo(g.path)
	for _, path := range []string{g.path, "/notifications"} {
		g.ayse.send("HEAD", path, "").is(200)
	}
	equal(t, "unread", g.ayse.me().Unread, 1)
	g.ayse.get("/").says("Save your recovery code")
}

// A tap is lost if what it began on is replaced.
func TestALivePartIsReplacedOnlyWhenThereIsNews(t *testing.T) {
	s := newSite(t)
	g := s.playing()
	challenge := g.baris.post("/challenges").location()
	seen := map[string]string{"/counts": g.baris.get("/").attribute("#counts [name=seen]", "value")}
	for _, path := range []string{"/", g.path, challenge} {
		seen[path] = g.baris.get(path).attribute("#seen", "value")
	}
	for path, version := range seen {
		g.baris.htmx().get(path + "?seen=" + version).is(204)
	}
	g.play("53: 8/3 6/3").baris.post(challenge + "/withdraw").leadsTo("/")
	for path, version := range seen {
		g.baris.htmx().get(path + "?seen=" + version).is(200)
	}
}
