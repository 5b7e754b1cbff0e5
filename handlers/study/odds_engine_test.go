package study_test

import (
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/sitetest"
	"zarsiztavla/views/paths"
)

func TestAGameAtOddsIsReviewedImportedAndRetriedWithinThem(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "odds", "4", "giver", "them", "public", "on")
	g.Pick(6, 5).Rush(12).Do(g.Ayse, "resign")
	record := g.Ayse.Get(g.Path + "/record").Says(`[Odds "Second 4"]`).Body
	first := g.Ayse.Post("/imports", "record", record).Follow().Attribute("#first", "href")
	imported := strings.TrimSuffix(first, "/replay/0")
	g.Ayse.Get("/imports").Says("baris plays without 1 to 4")
	s.Review()
	for _, base := range []string{g.Path, imported} {
		replay := sitetest.Must(s.DB.Reviews.Replay(t.Context(), game.ID(path.Base(base)), 0))
		sitetest.Equal(t, "reviewed", replay.Reviewed(), true)
		for ply := 1; ply < len(replay.Review); ply += 2 {
			sitetest.Equal(t, "the giver's best number is 5 or 6", replay.Review[ply].Best.Number() >= 5, true)
		}
		low := replay.Positions()[1].Even().AppendTurns(nil)[0].String()
		g.Baris.Post(base+"/replay/2/retry/turn", "turn", low).Is(http.StatusUnprocessableEntity).Says("given up as odds")
		g.Baris.Get(base + "/replay/2/retry?show=answer").Says("The best turn is")
		g.Baris.Get(base + "/record").Says(`[Odds "Second 4"]`)
	}
	g.Ayse.Get("/analysis").Follow().Says("No public game")

	for typed, cause := range map[string]string{
		strings.Replace(record, "Second 4", "Second 9", 1): "Odds are written as in",
		strings.Replace(record, `"6-5"`, `"6-4"`, 1):       "“6-4”: That number was given up as odds",
		`[Odds "First 2"] 1. 15: 24/23 13/8`:               "turn 1, “15: 24/23 13/8”: That number was given up as odds",
	} {
		g.Ayse.Post("/imports", "record", typed).Is(http.StatusUnprocessableEntity).Says(cause)
	}
}

func TestTheAnalysisBoardAdvisesOnlyTheNumbersThatMayBeHeld(t *testing.T) {
	u := sitetest.New(t).Visitor()
	for _, c := range []struct {
		code    string
		options int
	}{{"v1", 5}, {"v1-gives4", 1}, {"v1-takes4", 5}, {"v1-gives2", 3}} {
		board := paths.Study(sitetest.Must(game.FromCode(c.code)).State, engine.DefaultStart(), nil, false)
		sitetest.Equal(t, c.code, u.Get(board).Is(http.StatusOK).Find("#options a").Length(), c.options)
	}
}

func TestAPositionInPlayIsWithheldAtAnyOddsOrNone(t *testing.T) {
	for _, odds := range []string{"0", "2"} {
		t.Run("odds "+odds, func(t *testing.T) {
			s := sitetest.New(t)
			g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "odds", odds).Pick(5, 3).Rush(5)
			earlier := g.State().AtOdds()
			present := g.Rush(1).State().AtOdds()
			for _, code := range []string{"v1", "v1-gives2", "v1-takes3"} {
				for _, p := range []engine.Position{earlier, present, present.Play(g.Legal()[0])} {
					g.Baris.Get(paths.Study(sitetest.Must(game.FromCode(code)).State, p, nil, false)).Is(http.StatusForbidden)
				}
			}
		})
	}
}

func TestTheComputerPlaysAndHintsAtOddsAndIsBeatenOnlyByOneWhoTookNone(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	for i, giver := range []string{"them", "me"} {
		g := ayse.Against(1+i, "odds", "4", "giver", giver)
		for g.State().Ply < 4 || g.State().ToMove != ayse.Name {
			g.HandOver()
			s.Computer()
		}
		hint := ayse.Get(g.Path+"/hint").Is(http.StatusOK).Attribute("#hinted", "data-number")
		advised := func(n engine.Number) bool { return n.String() == hint }
		sitetest.Equal(t, "a hint that may be taken", slices.ContainsFunc(g.State().AtOdds().Choices(), advised), true)
		ayse.Against(1+i, "odds", "4", "giver", giver).ComputerResigns() // A win with a hint would beat no level.
	}
	ayse.Get("/settings/data").Says(`"levels_beaten":["2"]`).Says(`"odds":{"giver":"computer-1","numbers":[5,6]}`)
	s.CheckTotals()
}
