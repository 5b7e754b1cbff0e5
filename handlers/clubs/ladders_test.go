package clubs_test

import (
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

func fillLadder(s *sitetest.Site, size int) []sitetest.User {
	all := s.Field(size)
	for _, u := range all {
		u.Post("/ladder/join").LeadsTo("/ladder")
	}
	return all
}

// ladderDigits writes the numbers of the players that a selector finds on the site's ladder.
func ladderDigits(u sitetest.User, selector string) string {
	return strings.ReplaceAll(u.Get("/ladder").Find("#rungs "+selector+" .what b").Text(), "pl", "")
}

func TestAWinnerTakesThePlaceOfSomeoneAFewAbove(t *testing.T) {
	all := fillLadder(sitetest.New(t), 6)
	last := all[5]
	sitetest.Equal(t, "in reach", ladderDigits(last, "li:has(form)"), "234")
	last.Post("/ladder/challenge", "opponent", "pl1").Is(http.StatusConflict).Says("cannot challenge")
	all[0].Post("/ladder/challenge", "opponent", "pl1").Is(http.StatusConflict).Says("at the top")
	all[4].Post("/settings/vacation", "days", "5")
	all[3].Post("/settings/vacation", "days", "5")
	sitetest.Equal(t, "past the away", ladderDigits(last, "li:has(form)"), "012")

	g := last.Climb(all[2])
	sitetest.Equal(t, "a repeat", last.Climb(all[2]).ID, g.ID)
	sitetest.Equal(
		t,
		"the game's event",
		all[2].Get(g.Path).Says("challenged you on the ladder").Attribute("#event", "href"),
		"/ladder",
	)
	g.Won()
	sitetest.Equal(t, "after a win", ladderDigits(last, "li"), "015234")
	last.Told("You climbed past pl2")
	all[2].Told("pl5 took your place")
	last.Climb(all[0]).UnderWay().Do(last, "resign")
	last.Climb(all[1]).Agreed()
	sitetest.Equal(t, "after a loss and a draw", ladderDigits(last, "li"), "015234")
}

func TestNobodyDefendsMoreThanThreeGamesAndAForfeitIsOffTheLadder(t *testing.T) {
	s := sitetest.New(t)
	all := fillLadder(s, 5)
	g := all[1].Climb(all[0])
	all[2].Climb(all[0]).UnderWay()
	all[3].Climb(all[0]).UnderWay()
	sitetest.Equal(t, "in reach", ladderDigits(all[4], "li:has(form)"), "123")
	g.Do(all[0], "abort")
	sitetest.Equal(t, "after the forfeit", ladderDigits(all[1], "li"), "1234")
	all[0].Told("off the ladder")
	all[2].Post("/settings/delete", "current", sitetest.GoodPassword).Follow()
	sitetest.Equal(t, "places", all[1].Get("/ladder").Text(".rank")+" "+ladderDigits(all[1], "li"), "123 134")
}

func TestTheIdleSinkAndANewcomerEntersAboveThem(t *testing.T) {
	s := sitetest.New(t)
	all := fillLadder(s, 3)
	sweep := func(after time.Duration) string {
		s.Wait(after)
		sitetest.Equal(t, "sweeping", s.DB.Upkeep.Sweep(t.Context()), nil)
		return ladderDigits(all[0], "li")
	}
	sitetest.Equal(t, "after 13 days", sweep(13*sitetest.Day), "012")
	all[2].Climb(all[0]).Agreed()
	sitetest.Equal(t, "after 14", sweep(sitetest.Day), "021")
	all[1].Told("You sank a place")
	s.SignUp("pl3").Post("/ladder/join").Follow().Says("number 3 of 4")
}

func TestAloneOnAClubsLadderOneIsOfferedTheComputerAndItsGamesStayPrivate(t *testing.T) {
	all := sitetest.New(t).Field(2)
	ladder := sitetest.Found(all[0], all[1]) + "/ladder"
	all[0].Post(ladder+"/join").Follow().Says("You are the first here").Attribute("#play-computer", "href")
	all[1].Post(ladder + "/join").Follow()
	game := all[1].Post(ladder+"/challenge", "opponent", "pl0").Location()
	all[1].Get(game + "/record").Says(`[Event "Moda Tavla Ladder"]`)
	all[1].Get("/watch").Omits(game)
}

func TestABlockShieldsNoPlaceOnALadderAndWidensNoReach(t *testing.T) {
	all := fillLadder(sitetest.New(t), 5)
	all[4].Post("/users/pl3/block").Follow()
	sitetest.Equal(t, "in reach of the blocker", ladderDigits(all[4], "li:has(form)"), "123")
	all[0].Post("/users/pl1/block").Follow()
	g := all[1].Climb(all[0])
	all[1].Post(g.Path+"/chat", "text", "Selam").Is(http.StatusUnprocessableEntity)
	g.Won()
	sitetest.Equal(t, "after the win", ladderDigits(all[1], "li"), "10234")
}

func TestADefenderWhoGoesInMidGameDeniesNoWinnerTheirPlace(t *testing.T) {
	ways := map[string]struct {
		depart func(owner, defender sitetest.User, home string)
		// playsOn is set if the defender's game outlasts their going.
		playsOn bool
	}{
		"leaving the ladder": {func(_, u sitetest.User, home string) { u.Post(home + "/ladder/leave").Follow() }, true},
		"leaving the club":   {func(_, u sitetest.User, home string) { u.Post(home + "/leave").Follow() }, true},
		"expulsion": {func(owner, u sitetest.User, home string) {
			owner.Post(home+"/members/role", "player", u.Name, "role", "removed").Follow()
		}, true},
		"suspension": {func(_, u sitetest.User, _ string) { u.Site.Moderator("hakem").Rule(u, "suspend") }, false},
		"deletion": {func(_, u sitetest.User, _ string) {
			u.Post("/settings/delete", "current", sitetest.GoodPassword).Follow()
		}, false},
	}
	for name, way := range ways {
		t.Run(name, func(t *testing.T) {
			all := sitetest.New(t).Field(4)
			home, defender, winner := sitetest.Found(all[0], all[1:]...), all[1], all[3]
			for _, u := range all {
				u.Post(home + "/ladder/join").Follow()
			}
			game := winner.Post(home+"/ladder/challenge", "opponent", defender.Name).Location()
			g := sitetest.GameOf(winner, defender, path.Base(game)).UnderWay()
			way.depart(all[0], defender, home)
			if way.playsOn {
				g.Do(defender, "resign")
			}
			page := winner.Get(home + "/ladder")
			sitetest.Equal(t, "the ladder", page.Text(".rank")+" "+page.Text("#rungs .what b"), "123 pl0pl3pl2")
			winner.Told("You climbed past")
		})
	}
}

func TestAVacatedPlaceMovesWithTheLadder(t *testing.T) {
	all := fillLadder(sitetest.New(t), 6)
	defender := all[2]
	first, second := all[5].Climb(defender).UnderWay(), all[4].Climb(defender).UnderWay()
	defender.Post("/ladder/leave").Follow()
	defender.Post("/ladder/join").Follow()
	all[0].Post("/ladder/leave").Follow()
	sitetest.Equal(t, "before any game ends", ladderDigits(defender, "li"), "13452")
	first.Do(defender, "resign")
	sitetest.Equal(t, "after one above has left", ladderDigits(defender, "li"), "15342")
	all[3].Climb(all[1]).Won()
	second.Do(defender, "resign")
	sitetest.Equal(t, "after two have passed it", ladderDigits(defender, "li"), "31542")
}

func TestEachWinnerClimbsWhenADefenderForfeitsSeveralGamesAtOnce(t *testing.T) {
	s := sitetest.New(t)
	all := fillLadder(s, 4)
	for _, challenger := range all[2:] {
		challenger.Post(challenger.Climb(all[0]).Path+"/pick", "number", "3").Follow()
		s.Wait(time.Minute)
	}
	s.Wait(4 * sitetest.Day)
	order := ladderDigits(all[1], "li")
	sitetest.Equal(t, "the last of "+order, order[2:], "1")
}
