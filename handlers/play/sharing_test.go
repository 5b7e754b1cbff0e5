package play_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

func seenOf(page sitetest.Reply) string { return page.Attribute("#seen", "value") }

func TestASecretChangesNoOtherReadersVersion(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing()
	watcher := s.Visitor().HTMX()
	watched, opposed, own := seenOf(watcher.Get(g.Path)), seenOf(g.Ayse.Get(g.Path)), seenOf(g.Baris.Get(g.Path))

	g.Baris.Post(g.Path+"/note", "text", "my own words").LeadsTo(g.Path)
	g.Baris.HTMX().Get(g.Path + "?seen=" + own).Is(http.StatusNoContent)
	g.Leave(g.Baris, "53: 8/3 6/3", "15: 24/23 13/8")
	g.Baris.HTMX().Get(g.Path + "?seen=" + own).Is(http.StatusOK)
	g.Ayse.HTMX().Get(g.Path + "?seen=" + opposed).Is(http.StatusNoContent)

	g.Baris.Post(g.Path+"/chat", "text", "between ourselves").LeadsTo(g.Path)
	watcher.Get(g.Path + "?seen=" + watched).Is(http.StatusNoContent)
	watcher.Get(g.Path).Omits("between ourselves").Omits("my own words").Omits("24/23")
}

func TestSpectatorsShareAPageButNotTheirChoices(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing().Play("53: 8/3 6/3")
	left := s.SignUp("cem")
	left.Post("/settings/preferences", "home", "left", "language", "tr")
	sitetest.Equal(t, "boards with home at the left", left.Get(g.Path).Find(".home-left").Length(), 1)

	plain := s.Visitor().Get(g.Path).Says("1 turn").Omits("cem")
	sitetest.Equal(t, "a visitor's boards with home at the left", plain.Find(".home-left").Length(), 0)
	g.Play("15: 24/23 13/8")
	s.Visitor().HTMX().Get(g.Path + "?seen=" + seenOf(plain)).Says("2 turns")
}

func TestASharedPageAndReplyKeepTheClockRight(t *testing.T) {
	s := sitetest.New(t)
	g := s.Live()
	watcher := s.Visitor()
	before := watcher.Get(g.Path)
	s.Wait(time.Second)
	left := g.State().Clock.Left[0]
	s.Wait(6 * time.Second)
	after := watcher.Get(g.Path)
	sitetest.Equal(t, "the clock at first", before.Text(".clock.running"), "1:00")
	sitetest.Equal(t, "the clock later", after.Text(".clock.running"), "0:53")
	sitetest.Equal(t, "the version", seenOf(after), seenOf(before))
	sitetest.Equal(t, "the API's clock", g.State().Clock.Left[0], left-6000)
}

func TestTheOpponentsNewRatingLeavesTheBoardAlone(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	g := sitetest.Rated(ayse, baris).UnderWay()
	before := ayse.Get(g.Path)
	sitetest.Rated(s.SignUp("cem"), baris).WonInFull()

	news := ayse.HTMX().Get(g.Path + "?seen=" + seenOf(before))
	sitetest.Equal(t, "boards", news.Find(".board").Length(), 0)
	if rating := baris.Rating(); !strings.Contains(news.Text("#ratings"), rating) || rating == "1500?" {
		t.Errorf("the news is %q, and the rating %s", news.Text("#ratings"), rating)
	}
}
