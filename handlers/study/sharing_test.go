package study_test

import (
	"context"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"zarsiztavla/db/account"
	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/jobs"
	"zarsiztavla/handlers/sitetest"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

// runInBackground runs a job of the site's until the test ends.
func runInBackground(s *sitetest.Site, run func(context.Context, <-chan struct{}), woken <-chan struct{}) {
	var running sync.WaitGroup
	running.Go(func() { run(s.T.Context(), woken) })
	s.T.Cleanup(running.Wait)
}

func TestALevelSearchesAsMuchHoweverManyGamesWait(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	for range 50 {
		ayse.Against(5).HandOver()
	}
	worker := s.Hire()
	runInBackground(s, jobs.NewComputer(s.DB, s.Pool, s.Now).Run, nil)
	for range 50 {
		j := <-worker
		sitetest.Equal(t, "nodes", j.Budget.Nodes, bot.Nodes(5))
		j.Answer()
	}
}

func TestAGuestsHundredImportsHoldUpNobodyElsesReview(t *testing.T) {
	s := sitetest.New(t)
	guest, records := s.Visitor(), ""
	for i := range 100 {
		records += fmt.Sprintf("[First \"n%d\"]\n21: 13/11 6/5\n\n", i)
	}
	guest.Post("/imports", "record", records).
		Follow().
		Find("#imported + ul a.item").
		Each(func(_ int, link *goquery.Selection) {
			guest.Get(link.AttrOr("href", "")).Is(http.StatusOK)
		})
	guest.Post("/signup", "username", "ayse", "password", sitetest.GoodPassword) // even the review of a game against them
	g := sitetest.Seat(guest, s.SignUp("baris")).Pick(5, 3).Play("53: 8/3 6/3")
	g.Do(g.Baris, "resign")
	sitetest.Equal(t, "reviews that wait", sitetest.Must(s.DB.Backlog(t.Context())).Reviews, 101)
	var begun []string
	for _, due := range sitetest.Must(s.DB.Reviews.DueReviews(t.Context(), 101)) {
		begun = append(begun, "/games/"+string(due.ID))
	}
	if !slices.Contains(begun, g.Path) || len(begun) > 5 {
		t.Errorf("the reviews that begin at once are %v, and want %s among at most five", begun, g.Path)
	}
}

func TestAWorkersWrongAnswerCostsOnlyARetry(t *testing.T) {
	s := sitetest.New(t)
	g := s.SignUp("ayse").Against(1)
	illegal := []review.Option{{Turn: sitetest.Must(engine.RestoreTurn("65: 1/off 1/off"))}}
	worker := s.Hire()
	for _, wrong := range []func(work.Request) work.Answer{
		func(work.Request) work.Answer { return work.Answer{Engine: work.Version(), Options: illegal} },
		func(work.Request) work.Answer { return work.Answer{Engine: work.Version()} },
		func(r work.Request) work.Answer {
			return work.Answer{Engine: "another", Options: []review.Option{{Turn: r.Game[len(r.Game)-1].AppendTurns(nil)[0]}}}
		},
	} {
		before := g.HandOver().State().Ply
		go func() {
			j := <-worker
			answer := wrong(j.Request)
			sitetest.Equal(t, "it is refused", j.Check(answer) != nil, true)
			j.Reply <- answer
		}()
		s.Computer()
		sitetest.Equal(t, "ply", g.State().Ply, before+1)
	}
}

func TestAWinSuggestsTheNextStepWhichCanBePlayed(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	english := ui.WithFrame(t.Context(), ui.Frame{Language: i18n.English})
	for i, level := range game.Levels()[1:] {
		below := game.Levels()[i]
		g := ayse.Post("/challenges", "bot", below.String(), "rules", "v2").Location()
		for number := 6; sitetest.Decode[sitetest.GameState](ayse.Get("/api"+g)).Status == "picking"; number-- {
			ayse.Post(g+"/pick", "number", strconv.Itoa(number))
		}
		computer := sitetest.Must(s.DB.Players.Profile(t.Context(), account.Key(below.Name()), 0)).ID
		sitetest.Must(0, s.DB.Act(t.Context(), game.ID(path.Base(g)), computer, game.Resign{}))
		sitetest.Equal(
			t,
			"after "+below.String(),
			ayse.Get(g).Says("Try "+ui.LevelName(english, level)).Attribute(".result .primary", "value"),
			level.String(),
		)
	}
}
