package handlers_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"zarsiztavla/handlers"
)

func TestATurnIsStoredInItsWrittenSpellingAndOutlastsARestart(t *testing.T) {
	s := newSite(t)
	g := s.playing().play("3-5: 6-3, 8-3")
	s.restart(handlers.Config{})
	s.pass(40 * day)
	state := g.play("15: 13/8 24/23").state()
	equal(t, "turns", strings.Join(state.Turns, ", "), "53: 8/3 6/3, 15: 24/23 13/8")
	equal(t, "to move", state.ToMove, "ayse")
}

func TestARefusedTurnChangesNothingAndSaysWhy(t *testing.T) {
	s := newSite(t)
	g := s.playing()
	before := fmt.Sprint(g.state())
	for turn, rule := range map[string]string{
		"53: 24/19 6/3":  "24/19: a point with two or more opposing checkers is closed",
		"53: 8/3":        "Both numbers must be played",
		"33: 6/3 6/3":    "cannot be the same",
		"<script>x</b>'": "could not be read",
	} {
		equal(t, "typed turn", g.turn(g.ayse, 0, turn).is(422).says(rule).attribute("#turn", "value"), turn)
	}
	g.turn(g.ayse.with("Accept-Language", "tr"), 0, "53: pass").is(422).says("Oynanabilen sayıyı")
	g.turn(g.baris, 0, "53: 8/3 6/3").is(409).says("not your turn")
	g.turn(g.ayse, 2, "53: 8/3 6/3").is(409).says("moved on")
	g.turn(s.signUp("cem"), 0, "53: 8/3 6/3").is(403)
	g.ayse.post(g.path+"/turn", "ply", "0", "rev", strconv.Itoa(g.state().Rev-1), "turn", "53: 8/3 6/3").is(409)
	g.ayse.post(g.path+"/turn", "turn", "53: 8/3 6/3").is(422).says("ply")
	g.ayse.post("/games/none/turn", "ply", "0", "turn", "53: 8/3 6/3").is(404)
	equal(t, "state", fmt.Sprint(g.state()), before)
}

func TestADoubleClickPlaysOneTurn(t *testing.T) {
	g := newSite(t).playing()
	play := func() reply { return g.turn(g.ayse, 0, "53: 8/3 6/3") }
	replies := together(play, play, play, play)
	equal(t, "played", count(replies, 303), 1)
	equal(t, "stale", count(replies, 409), 3)
	equal(t, "ply", g.state().Ply, 1)
}

func TestHTMXGetsTheFragmentAndOnlyWhenThereIsNews(t *testing.T) {
	g := newSite(t).playing()
	seen := g.baris.get(g.path).attribute("#seen", "value")
	g.baris.htmx().get(g.path + "?seen=" + seen).is(204)
	g.turn(g.ayse.htmx(), 0, "53: 8/3 6/3").is(200).says("baris is to move").omits("<html")
	g.baris.htmx().get(g.path + "?seen=" + seen).is(200).says("Your turn").omits("<html")
}

func TestATurnThatIsSentAgainSucceedsIfItHadArrived(t *testing.T) {
	g := newSite(t).playing().play("53: 8/3 6/3", "15: 24/23 13/8")
	again := g.ayse.with("X-Resent", "true")
	g.turn(again, 0, "53: 6/3 8/3").leadsTo(g.path)
	g.turn(again, 0, "53: 13/5").is(409)
	g.turn(again, 1, "15: 24/23 13/8").is(409)
	equal(t, "ply", g.state().Ply, 2)
}
