package study_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"zarsiztavla/handlers/sitetest"
)

func links(page sitetest.Reply, selector string) []string {
	return page.Find(selector).Map(func(_ int, link *goquery.Selection) string { return link.AttrOr("href", "") })
}

func TestAMatchsReplayLeadsFromGameToGame(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "rules", "v2", "points", "5").Pick(5, 3).Play("53: 8/3 6/3")
	g.Do(g.Baris, "resign")
	second := g.Ayse.Get(g.Path).Attribute("#go-on", "href")
	end := s.Visitor().Get(g.Path + "/replay/1").Says("game 1 of 2")
	sitetest.Equal(t, "the games", strings.Join(links(end, "#match-games a"), " "), g.Path+"/replay/0 "+second)
	sitetest.Equal(t, "the first's result", end.Text("#match-games li:first-child small"), "ayse won")
	sitetest.Equal(t, "the next", end.Attribute("#following-game", "href"), second)
	sitetest.Equal(t, "before the end", g.Ayse.Get(g.Path+"/replay/0").Find("#following-game").Length(), 0)
}

func TestAnImportedMatchLeadsOnlyItsOwnerFromGameToGame(t *testing.T) {
	record := func(round int, first, second, score, result string) string {
		const tags = `[Rules "v2"] [Round "%d"] [Match "3"] [First %q] [Second %q] [Score %q] [Result %q]`
		return fmt.Sprintf(tags+"\n53: 8/3 6/3\n\n", round, first, second, score, result)
	}
	s := sitetest.New(t)
	others := []sitetest.User{s.Visitor(), s.SignUp("baris")}
	for name, latestFirst := range map[string]bool{"ayse": false, "deniz": true} {
		records := []string{
			record(1, "Ali", "Can", "0-0", "1-0"),
			record(1, "Can", "Ali", "0-1", "1/2-1/2"),
			record(1, "Ali", "Ece", "1-0", "1-0"), // with someone else
			record(1, "Can", "Ali", "0-1", "0-1"),
			record(2, "Ali", "Can", "0-0", "0-1"), // the rematch
		}
		if latestFirst {
			slices.Reverse(records)
		}
		owner := s.SignUp(name)
		games := links(owner.Post("/imports", "record", strings.Join(records, "")).Follow(), "#imported + ul a")
		if !latestFirst {
			slices.Reverse(games)
		}
		match := []string{games[0], games[1], games[3]}
		for _, game := range match {
			sitetest.Equal(t, "the match", fmt.Sprint(links(owner.Get(game), "#match-games a")), fmt.Sprint(match))
		}
		end := strings.TrimSuffix(games[1], "0") + "1"
		sitetest.Equal(t, "the next", owner.Get(end).Attribute("#following-game", "href"), games[3])
		sitetest.Equal(t, "the rematch's games", owner.Get(games[4]).Find("#match-games").Length(), 0)
		for _, other := range others {
			sitetest.Equal(t, "another's links", other.Get(end).Find("#match-games, #following-game").Length(), 0)
		}
	}
}
