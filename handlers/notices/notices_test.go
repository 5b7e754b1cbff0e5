package notices_test

import (
	"fmt"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

func TestYourTurnRetiresWhenItNoLongerHolds(t *testing.T) {
	g := sitetest.New(t).Playing()
	sitetest.Equal(t, "unread", g.Ayse.Me().Unread, 1)
	g.Play("53: 8/3 6/3")
	sitetest.Equal(t, "after the turn", fmt.Sprint(g.Ayse.Me()), "{ayse [] 0}")
	g.Ayse.Get("/notifications").Omits("Your turn against")
	g.Baris.Get("/notifications").Says("Your turn against ayse")

	g.Ayse.Post(g.Path + "/resign").LeadsTo(g.Path)
	sitetest.Equal(t, "after the end", fmt.Sprint(g.Baris.Me()), "{baris [] 1}")
	g.Baris.Get("/notifications").Says("You won against ayse").Omits("Your turn against")
	sitetest.Equal(t, "unread", g.Baris.Me().Unread, 0)
}

func TestLookingDoesNotClearTheCountOfWaitingGames(t *testing.T) {
	g := sitetest.New(t).Playing()
	for _, path := range []string{"/", g.Path, "/notifications", "/"} {
		sitetest.Equal(t, "count on "+path, g.Ayse.Get(path).Text("#tab-play .count"), "1")
	}
	sitetest.Equal(t, "me", fmt.Sprint(g.Ayse.Me()), "{ayse ["+g.ID+"] 0}")
	g.Play("53: 8/3 6/3")
	sitetest.Equal(t, "count", g.Ayse.HTMX().Get("/counts").Text("#tab-play .count"), "")
	sitetest.Equal(t, "count", g.Baris.HTMX().Get("/counts").Text("#tab-play .count"), "1")
}

func TestGamesThatWaitForYouComeFirst(t *testing.T) {
	s := sitetest.New(t)
	idle := s.Playing().Play("53: 8/3 6/3")
	var want []string
	for range 2 {
		s.Pass(time.Hour)
		want = append(want, sitetest.Seat(idle.Ayse, idle.Baris).Path)
	}
	var got []string
	for _, link := range idle.Ayse.Get("/").Find(`main a[href^="/games/"]`).EachIter() {
		got = append(got, link.AttrOr("href", ""))
	}
	sitetest.Equal(t, "order", fmt.Sprint(got), fmt.Sprint(append(want, idle.Path)))
}

func TestAHeadRequestReadsNothing(t *testing.T) {
	g := sitetest.New(t).Playing()
	g.Baris.Post(g.Path + "/resign").LeadsTo(g.Path)
	for _, path := range []string{g.Path, "/notifications"} {
		g.Ayse.Send("HEAD", path, "").Is(200)
	}
	sitetest.Equal(t, "unread", g.Ayse.Me().Unread, 1)
	g.Ayse.Get("/").Says("Save your recovery code")
}

// A tap is lost if what it began on is replaced.
func TestALivePartIsReplacedOnlyWhenThereIsNews(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing()
	challenge := g.Baris.Post("/challenges").Location()
	seen := map[string]string{"/counts": g.Baris.Get("/").Attribute("#counts [name=seen]", "value")}
	for _, path := range []string{"/", g.Path, challenge} {
		seen[path] = g.Baris.Get(path).Attribute("#seen", "value")
	}
	for path, version := range seen {
		g.Baris.HTMX().Get(path + "?seen=" + version).Is(204)
	}
	g.Play("53: 8/3 6/3").Baris.Post(challenge + "/withdraw").LeadsTo("/")
	for path, version := range seen {
		g.Baris.HTMX().Get(path + "?seen=" + version).Is(200)
	}
}
