package moderation_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/sitetest"
)

func TestAShortGameAndALongRunBetweenOnePairDoNotCount(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	ayse.Get(sitetest.Rated(ayse, baris).UnderWay().Rush(7).Do(baris, "resign").Path).Says("had under 10 turns")
	ayse.Get(sitetest.Rated(ayse, baris, sitetest.MatchTo("3")...).UnderWay().Do(baris, "resign-match").Path).
		Says("had under 10 turns")
	sitetest.Equal(t, "after short games", ayse.Rating(), "1500?")
	for range 5 {
		ayse.Get(sitetest.Rated(ayse, baris).WonInFull().Path).Says("Rating change: +")
	}
	before := ayse.Rating() + baris.Rating()
	baris.Get(sitetest.Rated(baris, ayse).WonInFull().Path).Says("only 5 games between two players count in 7 days")
	sitetest.Equal(t, "after the sixth", ayse.Rating()+baris.Rating(), before)
	s.Wait(7 * sitetest.Day)
	ayse.Get(sitetest.Rated(ayse, baris).WonInFull().Path).Says("Rating change: +")
}

func TestAnnullingGivesTheVictimsTheirPointsBackOnce(t *testing.T) {
	s := sitetest.New(t)
	all, mod := s.Field(4), s.Moderator("hakem")
	cheat, honest := all[0], sitetest.Rated(all[1], all[2]).WonInFull()
	before := all[1].Rating()
	stolen := sitetest.Rated(cheat, all[1]).WonInFull()
	sitetest.Seat(cheat, all[2], "clock", "600+5", "rated", "on").WonInFull()
	sitetest.Rated(all[3], cheat).WonInFull()
	earned := all[3].Rating()
	mod.Rule(cheat, "annul", "days", "30").Says("pl0 had 3 games annulled")
	sitetest.Equal(
		t,
		"a victim, a live one, and one who won",
		fmt.Sprint(all[1].Rating(), all[2].Get("/users/pl2").Text("#live-rating"), all[3].Rating()),
		before+"1500?"+earned,
	)
	sitetest.Equal(t, "the cheat", cheat.Rating(), "1500?1500?")
	all[1].Told("Your games with pl0 were annulled")
	all[1].Get(stolen.Path).Says("has annulled this game").Omits("Rating change")
	all[1].Get(honest.Path).Says("Rating change: +162")
	cheat.Get("/").Says("annulled 3 of your rated games")
	mod.Post(mod.DossierOf(cheat)+"/act", "act", "annul", "days", "30", "reason", "Again").Is(http.StatusConflict)
	sitetest.Equal(t, "after a repeat", all[1].Rating(), before)
}

func TestAModeratorSeesAccuracyAndTimingBesideThoseOfPeers(t *testing.T) {
	s := sitetest.New(t)
	all, mod := s.Field(2), s.Moderator("hakem")
	g := sitetest.Rated(all[0], all[1]).Pick(5, 3)
	for ply := range 10 {
		s.Wait([]time.Duration{4 * time.Second, time.Duration(ply) * time.Hour}[ply%2])
		g.Rush(1)
	}
	g.Do(g.Baris, "resign")
	s.Review()
	replay := sitetest.Must(s.DB.Reviews.Replay(t.Context(), game.ID(g.ID), 0))
	page := mod.Get(mod.DossierOf(all[0]))
	for i, want := range []string{
		"Player (1)A turn: 4.0 s (4.0 s – 4.0 s) %.0f%% Accuracy", "Peers (1)A turn: 5 h (3 h – 7 h) %.0f%% Accuracy",
	} {
		sitetest.Equal(
			t,
			"a row",
			page.Text(fmt.Sprintf(".conduct .own:nth-child(%d)", i+1)),
			fmt.Sprintf(want, 100*replay.Review.Tally(i).Accuracy()),
		)
	}
}

func TestARatedGameWithNoClockIsNotOfferedAndCanBeClaimedAfterThirtyIdleDays(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	for page, action := range map[string]string{"/new/anyone": "/lobby/seek", "/challenges/new": "/challenges"} {
		ayse.Post(action, "rated", "on", "days", "0", "rated_needs_clock", ayse.Get(page).
			Attribute("[name=rated_needs_clock]", "value")).
			Is(422).
			Says("needs a clock")
	}
	g, casual := sitetest.Seat(ayse, baris, "rated", "on").Counted(), sitetest.Seat(ayse, baris).UnderWay()
	ayse.Get(g.Path).Says("your opponent can claim the win from")
	ayse.Post("/settings/vacation", "days", "2")
	s.Wait(32*sitetest.Day - time.Second)
	baris.Post(g.Path + "/claim").Is(http.StatusConflict).Says("you can claim the win from")
	s.Wait(time.Second)
	ayse.Post(g.Path + "/claim").Is(http.StatusConflict)
	baris.Post(casual.Path + "/claim").Is(http.StatusConflict)
	baris.Get(g.Path).Says("has not played for 30 days")
	sitetest.Equal(t, "the end", g.Do(baris, "claim").Ending()+" "+baris.Rating(), "forfeit baris 1662?")
}

// gainsShown adds up the changes in a player's history.
func gainsShown(u sitetest.User) (sum int) {
	for _, gain := range u.Get("/history").Find(".past .rating").EachIter() {
		sum += sitetest.Must(strconv.Atoi(gain.Text()))
	}
	return sum
}

func TestTheGameThatEarnsARankShowsAllThatItDidToTheRating(t *testing.T) {
	s := sitetest.New(t)
	field, newcomer := s.Field(model.FullField), s.SignUp("yeni")
	for i, p := range field {
		sitetest.Rated(p, field[(i+1)%len(field)]).WonInFull()
		sitetest.Rated(p, field[(i+2)%len(field)]).WonInFull()
	}
	for _, opponent := range field[:model.RankedOpponentsNeeded-1] {
		newcomer.Get(sitetest.Rated(newcomer, opponent).WonInFull().Path).Omits("new rank")
	}
	before := gainsShown(newcomer)
	fifth := newcomer.Get(sitetest.Rated(newcomer, field[model.RankedOpponentsNeeded]).WonInFull().Path).
		Says("for your new rank")
	after := gainsShown(newcomer)
	sitetest.Equal(t, "a fall", after < before, true)
	sitetest.Equal(t, "the game", fifth.Text("#gain"), fmt.Sprint("Rating change: ", after-before))
	sitetest.Equal(t, "the rating", strings.TrimSuffix(newcomer.Rating(), "?"), strconv.Itoa(1500+after))
	chart := sitetest.Must(s.DB.Players.Profile(t.Context(), "yeni", 0)).Ratings.Entries
	sitetest.Equal(t, "the chart's end", chart[len(chart)-1].Points, 1500+after)
}

func TestACheatsLossesStandAndAreStillShown(t *testing.T) {
	s := sitetest.New(t)
	all, mod := s.Field(2), s.Moderator("hakem")
	lost := sitetest.Rated(all[1], all[0]).WonInFull()
	mod.Rule(all[0], "annul", "days", "30")
	all[0].Get(lost.Path).Says("A change of -162 stands")
	sitetest.Equal(t, "the rating and the history", fmt.Sprint(all[0].Rating(), gainsShown(all[0])), "1338?-162")
}

func TestGamesThatEndTogetherEachCountFromTheRatingThatTheLastLeft(t *testing.T) {
	s := sitetest.New(t)
	all, mod := s.Field(4), s.Moderator("hakem")
	for range 2 {
		sitetest.Rated(all[0], all[1]).Counted()
		sitetest.Rated(all[2], all[3]).WonInFull()
	}
	mod.Rule(all[1], "suspend")
	sitetest.Equal(t, "the winner of both at once, and of one after another", all[0].Rating(), all[2].Rating())
	sitetest.Equal(t, "the losers' histories", gainsShown(all[1]), gainsShown(all[3]))
}
