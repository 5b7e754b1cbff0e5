package tournaments_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"testing"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

func TestEachReaderOfASharedTableHasOnlyTheirOwnRowMarked(t *testing.T) {
	s := sitetest.New(t)
	all, visitor := s.Field(42), s.Visitor()
	marked := func(u sitetest.User, path string) string {
		page := u.Get(path)
		return fmt.Sprint(page.Find("#results [data-seed]").Length(), " ",
			page.Text("li[aria-current] b, tr[aria-current] th span, .tie [aria-current] span"))
	}
	swiss := sitetest.Organise(all, "format", "swiss", "rounds", "3")
	sitetest.Equal(t, "an entrant", marked(all[7], swiss.Path), "42 pl7")
	swiss.Start()
	last := swiss.Named(swiss.State().Standings[41].Player)
	sitetest.Equal(t, "near the top", marked(all[3], swiss.Path), "40 pl3")
	sitetest.Equal(t, "below the cut", marked(last, swiss.Path), "41 "+last.Name)
	sitetest.Equal(t, "in the whole", marked(last, swiss.Path+"?show=all"), "42 "+last.Name)
	sitetest.Equal(t, "a visitor", marked(visitor, swiss.Path), "40 ")
	sitetest.Equal(t, "a visitor in the whole", marked(visitor, swiss.Path+"?show=all"), "42 ")
	cup := sitetest.Organise(all[:2], "format", "knockout").Start()
	sitetest.Equal(t, "a bracket", marked(all[1], cup.Path), "2 pl1")
	sitetest.Equal(t, "a visitor's bracket", marked(visitor, cup.Path), "2 ")
}

func TestAFinishedTablesReaderHearsOfADeletedAccountAndOfNothingElse(t *testing.T) {
	s := sitetest.New(t)
	all, visitor := s.Field(2), s.Visitor()
	c := sitetest.Organise(all).Start()
	c.Game(0, 1).Won()
	again := c.Path + "?seen=" + visitor.Get(c.Path).Says("pl1").Attribute("#seen", "value")
	sitetest.Organise(all).Start().Game(1, 0).Won()
	s.Wait(sitetest.Day)
	visitor.HTMX().Get(again).Is(http.StatusNoContent)
	paths := []string{again, "/api" + c.Path, c.Path + "/standings.csv", c.Path + "/records"}
	for _, path := range paths {
		visitor.Get(path).Says("pl1")
	}
	all[1].Post("/settings/delete", "current", sitetest.GoodPassword).Is(http.StatusSeeOther)
	for _, path := range paths {
		visitor.HTMX().Get(path).Is(http.StatusOK).Omits("pl1")
	}
}

func TestAnOpenTableIsBroughtUpToDateThoughARestoredFileHasReusedItsRevision(t *testing.T) {
	s := sitetest.New(t)
	c := sitetest.Organise(s.Field(3))
	again := c.Path + "?seen=" + s.Visitor().Get(c.Path).Says("pl2").Attribute("#seen", "value")
	s.Stop()
	file := sitetest.Must(sql.Open("sqlite", s.Path))
	defer file.Close()
	sitetest.Must(file.Exec(`DELETE FROM entrants WHERE player_id = (SELECT id FROM players WHERE name = 'pl2');
		UPDATE tournaments SET revision = revision - 1`))
	s.Start(handlers.Config{NoRateLimit: true})
	s.Visitor().HTMX().Get(again).Is(http.StatusOK).Omits("pl2")
}
