package handlers_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

func rated(one, other user, terms ...string) table {
	return seat(one, other, append(terms, "days", "3", "rated", "on")...)
}

func TestAShortGameAndALongRunBetweenOnePairDoNotCount(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	ayse.get(rated(ayse, baris).underWay().rush(7).do(baris, "resign").path).says("had under 10 turns")
	ayse.get(rated(ayse, baris, matchTo("3")...).underWay().do(baris, "resign-match").path).says("had under 10 turns")
	equal(t, "after short games", ayse.rating(), "1500?")
	for range 5 {
		ayse.get(rated(ayse, baris).wonInFull().path).says("Rating change: +")
	}
	before := ayse.rating() + baris.rating()
	baris.get(rated(baris, ayse).wonInFull().path).says("only 5 games between two players count in 7 days")
	equal(t, "after the sixth", ayse.rating()+baris.rating(), before)
	s.wait(7 * day)
	ayse.get(rated(ayse, baris).wonInFull().path).says("Rating change: +")
}

func TestAnnullingGivesTheVictimsTheirPointsBackOnce(t *testing.T) {
	s := newSite(t)
	all, mod := s.field(4), s.moderator("hakem")
	cheat, honest := all[0], rated(all[1], all[2]).wonInFull()
	before := all[1].rating()
	stolen := rated(cheat, all[1]).wonInFull()
	seat(cheat, all[2], "clock", "600+5", "rated", "on").wonInFull()
	rated(all[3], cheat).wonInFull()
	earned := all[3].rating()
	mod.rule(cheat, "annul", "days", "30").says("pl0 had 3 games annulled")
	equal(t, "a victim, a live one, and one who won", fmt.Sprint(all[1].rating(), all[2].get("/users/pl2").text("#live-rating"), all[3].rating()), before+"1500?"+earned)
	equal(t, "the cheat", cheat.rating(), "1500?1500?")
	all[1].told("Your games with pl0 were annulled")
	all[1].get(stolen.path).says("has annulled this game").omits("Rating change")
	all[1].get(honest.path).says("Rating change: +162")
	cheat.get("/").says("annulled 3 of your rated games")
	mod.post(mod.dossierOf(cheat)+"/act", "act", "annul", "days", "30", "reason", "Again").is(http.StatusConflict)
	equal(t, "after a repeat", all[1].rating(), before)
}

func TestAModeratorSeesAccuracyAndTimingBesideThoseOfPeers(t *testing.T) {
	s := newSite(t)
	all, mod := s.field(2), s.moderator("hakem")
	g := rated(all[0], all[1]).pick(5, 3)
	for ply := range 10 {
		s.wait([]time.Duration{4 * time.Second, time.Duration(ply) * time.Hour}[ply%2])
		g.rush(1)
	}
	g.do(g.baris, "resign")
	s.review()
	replay := must(s.db.Reviews.Replay(t.Context(), game.ID(g.id), 0))
	page := mod.get(mod.dossierOf(all[0]))
	for i, want := range []string{"Player (1)%.0f%%4.0 s4.0 s – 4.0 s", "Peers (1)%.0f%%5 h3 h – 7 h"} {
		equal(t, "a row", page.find(".conduct .own").Eq(i).Text(), fmt.Sprintf(want, 100*replay.Review.Tally(i).Accuracy))
	}
}

func TestARatedGameWithNoClockIsNotOfferedAndCanBeClaimedAfterThirtyIdleDays(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	for page, action := range map[string]string{"/lobby": "/lobby/seek", "/challenges/new": "/challenges"} {
		ayse.post(action, "rated", "on", "days", "0", "rated_needs_clock", ayse.get(page).attribute("[name=rated_needs_clock]", "value")).is(422).says("needs a clock")
	}
	g, casual := seat(ayse, baris, "rated", "on").counted(), seat(ayse, baris).underWay()
	ayse.get(g.path).says("your opponent can claim the win from")
	ayse.post("/settings/vacation", "days", "2")
	s.wait(32*day - time.Second)
	baris.post(g.path + "/claim").is(http.StatusConflict).says("you can claim the win from")
	s.wait(time.Second)
	ayse.post(g.path + "/claim").is(http.StatusConflict)
	baris.post(casual.path + "/claim").is(http.StatusConflict)
	baris.get(g.path).says("has not played for 30 days")
	equal(t, "the end", g.do(baris, "claim").ending()+" "+baris.rating(), "forfeit baris 1662?")
}

// gainsShown adds up the changes in a player's history.
func (u user) gainsShown() (sum int) {
	for _, gain := range u.get("/history").find("small.rating").EachIter() {
		sum += must(strconv.Atoi(gain.Text()))
	}
	return sum
}

func TestTheGameThatEarnsARankShowsAllThatItDidToTheRating(t *testing.T) {
	s := newSite(t)
	field, newcomer := s.field(model.FullField), s.signUp("yeni")
	for i, p := range field {
		rated(p, field[(i+1)%len(field)]).wonInFull()
		rated(p, field[(i+2)%len(field)]).wonInFull()
	}
	for _, opponent := range field[:model.RankedOpponentsNeeded-1] {
		newcomer.get(rated(newcomer, opponent).wonInFull().path).omits("new rank")
	}
	before := newcomer.gainsShown()
	fifth := newcomer.get(rated(newcomer, field[model.RankedOpponentsNeeded]).wonInFull().path).says("for your new rank")
	after := newcomer.gainsShown()
	equal(t, "a fall", after < before, true)
	equal(t, "the game", fifth.text("#gain"), fmt.Sprint("Rating change: ", after-before))
	equal(t, "the rating", strings.TrimSuffix(newcomer.rating(), "?"), strconv.Itoa(1500+after))
	chart := must(s.db.Players.Profile(t.Context(), "yeni", 0)).Ratings
	equal(t, "the chart's end", chart[len(chart)-1].Points, 1500+after)
}

func TestACheatsLossesStandAndAreStillShown(t *testing.T) {
	s := newSite(t)
	all, mod := s.field(2), s.moderator("hakem")
	lost := rated(all[1], all[0]).wonInFull()
	mod.rule(all[0], "annul", "days", "30")
	all[0].get(lost.path).says("A change of -162 stands")
	equal(t, "the rating and the history", fmt.Sprint(all[0].rating(), all[0].gainsShown()), "1338?-162")
}

func TestGamesThatEndTogetherEachCountFromTheRatingThatTheLastLeft(t *testing.T) {
	s := newSite(t)
	all, mod := s.field(4), s.moderator("hakem")
	for range 2 {
		rated(all[0], all[1]).counted()
		rated(all[2], all[3]).wonInFull()
	}
	mod.rule(all[1], "suspend")
	equal(t, "the winner of both at once, and of one after another", all[0].rating(), all[2].rating())
	equal(t, "the losers' histories", all[1].gainsShown(), all[3].gainsShown())
}
