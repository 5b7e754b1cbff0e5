package play_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

func TestATurnIsStoredInItsWrittenSpellingAndOutlastsARestart(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing().Play("3-5: 6-3, 8-3")
	s.Restart(handlers.Config{})
	s.Pass(40 * sitetest.Day)
	state := g.Play("15: 13/8 24/23").State()
	sitetest.Equal(t, "turns", strings.Join(state.Turns, ", "), "53: 8/3 6/3, 15: 24/23 13/8")
	sitetest.Equal(t, "to move", state.ToMove, "ayse")
}

func TestARefusedTurnChangesNothingAndSaysWhy(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing()
	before := fmt.Sprint(g.State())
	for turn, rule := range map[string]string{
		"53: 24/19 6/3":  "24/19: a point with two or more opposing checkers is closed",
		"53: 8/3":        "Both numbers must be played",
		"33: 6/3 6/3":    "cannot be the same",
		"<script>x</b>'": "could not be read",
	} {
		sitetest.Equal(t, "typed turn", g.Turn(g.Ayse, 0, turn).Is(422).Says(rule).Attribute("#turn", "value"), turn)
	}
	g.Turn(g.Ayse.With("Accept-Language", "tr"), 0, "53: pass").Is(422).Says("Oynanabilen sayıyı")
	g.Turn(g.Baris, 0, "53: 8/3 6/3").Is(409).Says("not your turn")
	g.Turn(g.Ayse, 2, "53: 8/3 6/3").Is(409).Says("moved on")
	g.Turn(s.SignUp("cem"), 0, "53: 8/3 6/3").Is(403)
	g.Ayse.Post(g.Path+"/turn", "ply", "0", "rev", strconv.Itoa(g.State().Rev-1), "turn", "53: 8/3 6/3").Is(409)
	g.Ayse.Post(g.Path+"/turn", "turn", "53: 8/3 6/3").Is(422).Says("ply")
	g.Ayse.Post("/games/none/turn", "ply", "0", "turn", "53: 8/3 6/3").Is(404)
	sitetest.Equal(t, "state", fmt.Sprint(g.State()), before)
}

func TestADoubleClickPlaysOneTurn(t *testing.T) {
	g := sitetest.New(t).Playing()
	play := func() sitetest.Reply { return g.Turn(g.Ayse, 0, "53: 8/3 6/3") }
	replies := sitetest.Together(play, play, play, play)
	sitetest.Equal(t, "played", sitetest.Count(replies, 303), 1)
	sitetest.Equal(t, "stale", sitetest.Count(replies, 409), 3)
	sitetest.Equal(t, "ply", g.State().Ply, 1)
}

func TestHTMXGetsTheFragmentAndOnlyWhenThereIsNews(t *testing.T) {
	g := sitetest.New(t).Playing()
	seen := g.Baris.Get(g.Path).Attribute("#seen", "value")
	g.Baris.HTMX().Get(g.Path + "?seen=" + seen).Is(204)
	g.Turn(g.Ayse.HTMX(), 0, "53: 8/3 6/3").Is(200).Says("baris is to move").Omits("<html")
	g.Baris.HTMX().Get(g.Path + "?seen=" + seen).Is(200).Says("Your turn").Omits("<html")
}

func TestATurnThatIsSentAgainSucceedsIfItHadArrived(t *testing.T) {
	g := sitetest.New(t).Playing().Play("53: 8/3 6/3", "15: 24/23 13/8")
	again := g.Ayse.With("X-Resent", "true")
	g.Turn(again, 0, "53: 6/3 8/3").LeadsTo(g.Path)
	g.Turn(again, 0, "53: 13/5").Is(409)
	g.Turn(again, 1, "15: 24/23 13/8").Is(409)
	sitetest.Equal(t, "ply", g.State().Ply, 2)
}
