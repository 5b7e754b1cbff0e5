package study_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/enginepool"
	"zarsiztavla/handlers/sitetest"
)

// reviewedImport returns the address of a reviewed record's replay, up to the number of a turn.
func reviewedImport(u sitetest.User, record string) string {
	base := strings.TrimSuffix(u.Post("/imports", "record", record).Follow().Attribute("#first", "href"), "0")
	u.Site.Review()
	return base
}

// occupy restarts the site with an engine that never finishes what it is doing.
func occupy(s *sitetest.Site) {
	worker := s.Hire()
	go func() { _, _ = s.Pool.Do(s.T.Context(), enginepool.Client{}, enginepool.Review, work.Request{}) }()
	<-worker
}

// thrownOff wins by bearing off two checkers, and bears off one with the right number.
const thrownOff = `[Position "qAAAkCoAAAAAAA:26"] 16: 6/off 4/3`

func TestAMarkedTurnHasItsReasonItsPointsAndTwoLinesToStepThrough(t *testing.T) {
	s := sitetest.New(t)
	u := s.Visitor()
	page := u.Get(reviewedImport(u, thrownOff) + "1")
	sitetest.Equal(t, "the reason", page.Text("#reason"), "With 6 and 1, First player could have borne off two checkers.")
	sitetest.Equal(t, "lit points", page.Find(".lit").Length(), 2)
	sitetest.Equal(t, "the lesson", page.Attribute("#to-lesson", "href"), "/school/themes/bearing-off")
	sitetest.Equal(t, "the puzzles", page.Attribute("#to-puzzles", "href"), "/puzzles/next?theme=bearing-off")

	second := u.Get(page.Attribute("#played-on", "href"))
	sitetest.Equal(t, "the step", second.Text(".line-played.shown .figure")[:2], "2/")
	sitetest.Equal(t, "advice", second.Find(".advice").Length(), 0)
	last := u.Get(strings.Replace(page.Attribute("#better-on", "href"), "step=2", "step=99", 1))
	sitetest.Equal(t, "the best line's end", last.Text(".line-better.shown .figure"), "5/5")
	sitetest.Equal(t, "the winner's pips", last.Text(".player.light .pips b"), "0")
}

func TestSteppingNeverWaitsForAReasonAndOneThatWasWantedIsKept(t *testing.T) {
	s := sitetest.New(t)
	u := s.Visitor()
	wanted, unwanted := reviewedImport(u, thrownOff), reviewedImport(u, sitetest.ThrownRace)
	u.HTMX().Get(wanted+"1").Says("Working out why").Attribute("#turn-card", "data-unexplained")
	u.Get(wanted + "0").Says("What decided the game").Omits("could have")
	u.HTMX().Get(wanted + "0?why=on").Says("could have borne off two").Omits("data-unexplained")

	occupy(s)
	u.HTMX().Get(wanted + "1").Says("could have borne off two")
	u.Get(unwanted + "1").Is(http.StatusOK).Says("too busy to say why").Says("Better:").Omits("data-unexplained")
	u.Post(strings.TrimSuffix(wanted, "replay/") + "delete").Location()
}

func TestALineStopsWhereItWouldAdviseOnARatedGameInPlay(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Rated(s.SignUp("ayse"), s.SignUp("baris")).UnderWay().Rush(10)
	stranger := s.SignUp("can")
	for g.State().Ply < 40 {
		ply := g.Rush(1).State().Ply
		last := fmt.Sprint(reviewedImport(stranger, g.Ayse.Get(g.Path+"/record").Body), ply)
		if page := stranger.Get(last + "?line=played&step=2"); page.Find("#lines").Length() > 0 {
			sitetest.Equal(t, "steps and reasons", page.Find(".line-played .figure, #reason, #differences").Length(), 0)
			g.Do(g.Baris, "resign")
			sitetest.Equal(t, "the step afterwards", stranger.Get(last).Text(".line-played .figure"), "1/6")
			return
		}
	}
	t.Error("no turn was marked")
}

func TestAForcedTurnGetsNoPraise(t *testing.T) {
	s := sitetest.New(t)
	u := s.Visitor()
	closed := sitetest.Must(engine.ParsePosition("qAAAkCoAAAAAAA:26"))
	for point := engine.Point(1); point <= 6; point++ {
		closed = sitetest.Must(closed.With(point, 2))
	}
	barred := sitetest.Must(closed.Flipped().With(engine.Bar, 12))
	page := u.Get(reviewedImport(u, fmt.Sprintf("[Position %q] 62: pass", barred)) + "1")
	page.Says("A forced turn.").Omits("The best turn.")
	sitetest.Equal(t, "figures of accuracy", page.Find(".accuracy").Length(), 0)
}

func TestAProfileTellsALevelFromThreeGamesAndFindsTheCommonestMistakeForItsOwner(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	for played := range 3 {
		if played > 0 {
			ayse.Get("/users/ayse").Says("After three reviewed games").Omits("Plays like")
			sitetest.Equal(t, "a stranger's card", baris.Get("/users/ayse").Find("#form").Length(), 0)
		}
		sitetest.Seat(ayse, baris).UnderWay().Rush(24).Do(baris, "resign")
		s.Review()
	}
	baris.Get("/users/ayse?why=on").Says("Plays like").Says("not on people").Omits("Commonest").Omits("going through")
	page := ayse.Get("/users/ayse")
	for asked := 0; page.Find("#form[hx-get]").Length() > 0; asked++ {
		sitetest.Equal(t, "the page asks too often", asked > 3, false)
		page = ayse.HTMX().Get(page.Attribute("#form", "hx-get"))
	}
	page.Says("Commonest mistake").Attribute("#to-lesson", "href")
	baris.Get("/users/ayse").Says("Commonest mistake").Omits("to-lesson")
}
