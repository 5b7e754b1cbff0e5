package handlers_test

import (
	"context"
	"fmt"
	"net/http"
	"path"
	"strconv"
	"sync"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"zarsiztavla/db/account"
	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/enginepool"
	"zarsiztavla/handlers/jobs"
)

// desk is a worker of one thread, which hands each request to the test.
type desk chan job

type job struct {
	work.Request
	reply chan work.Answer
}

func (d desk) Threads() int { return 1 }

func (d desk) Do(ctx context.Context, r work.Request) (work.Answer, error) {
	j := job{r, make(chan work.Answer, 1)}
	select {
	case d <- j:
	case <-ctx.Done():
	}
	select {
	case a := <-j.reply:
		return a, nil
	case <-ctx.Done():
		return work.Answer{}, ctx.Err()
	}
}

// answer spends next to nothing on it.
func (j job) answer() {
	j.Budget = work.Budget{Nodes: 8}
	j.reply <- must(work.NewEngine(coach.New(search.Config{Memory: 1 << 16}, search.Limits{})).Do(context.Background(), j.Request))
}

func (s *site) hire() desk {
	d := make(desk)
	s.restart(handlers.Config{NoRateLimit: true, Thread: enginepool.NewPool(1, d)})
	return d
}

// background runs a job of the site's until the test ends.
func (s *site) background(run func(context.Context, <-chan struct{})) {
	var running sync.WaitGroup
	running.Go(func() { run(s.t.Context(), nil) })
	s.t.Cleanup(running.Wait)
}

func TestALevelSearchesAsMuchHoweverManyGamesWait(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	for range 50 {
		ayse.against(5).handOver()
	}
	worker := s.hire()
	s.background(jobs.NewComputer(s.db, s.thread, s.now).Run)
	for range 50 {
		j := <-worker
		equal(t, "nodes", j.Budget.Nodes, bot.Nodes(5))
		j.answer()
	}
}

func TestAGuestsHundredImportsHoldUpNobodyElsesReview(t *testing.T) {
	s := newSite(t)
	guest, records := s.visitor(), ""
	for i := range 100 {
		records += fmt.Sprintf("[First \"n%d\"]\n21: 13/11 6/5\n\n", i)
	}
	guest.post("/imports", "record", records).follow().find("#imported + ul a.item").Each(func(_ int, link *goquery.Selection) {
		guest.get(link.AttrOr("href", "")).is(http.StatusOK)
	})
	guest.post("/signup", "username", "ayse", "password", goodPassword) // even the review of a game against them
	g := seat(guest, s.signUp("baris")).pick(5, 3).play("53: 8/3 6/3")
	g.do(g.baris, "resign")
	equal(t, "reviews that wait", must(s.db.Backlog(t.Context())).Reviews, 101)
	worker := s.hire()
	s.background(jobs.Reviewer{DB: s.db, Thread: s.thread}.Run)
	ahead := 0
	for j := <-worker; j.Played.String() != "53: 8/3 6/3"; j = <-worker {
		ahead++
		j.answer()
	}
	if ahead > 5 {
		t.Errorf("%d of the guest's went first", ahead)
	}
}

func TestAWorkersWrongAnswerCostsOnlyARetry(t *testing.T) {
	s := newSite(t)
	g := s.signUp("ayse").against(1)
	illegal := []review.Option{{Turn: must(engine.RestoreTurn("65: 1/off 1/off"))}}
	worker := s.hire()
	for _, wrong := range []func(work.Request) work.Answer{
		func(work.Request) work.Answer { return work.Answer{Engine: work.Version(), Options: illegal} },
		func(work.Request) work.Answer { return work.Answer{Engine: work.Version()} },
		func(r work.Request) work.Answer {
			return work.Answer{Engine: "another", Options: []review.Option{{Turn: r.Game[len(r.Game)-1].AppendTurns(nil)[0]}}}
		},
	} {
		before := g.handOver().state().Ply
		go func() {
			j := <-worker
			answer := wrong(j.Request)
			equal(t, "it is refused", j.Check(answer) != nil, true)
			j.reply <- answer
		}()
		s.computer()
		equal(t, "ply", g.state().Ply, before+1)
	}
}

func TestAWinSuggestsTheNextStepWhichCanBePlayed(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	for i, level := range game.Levels()[1:] {
		below := game.Levels()[i]
		g := ayse.post("/challenges", "bot", below.String(), "rules", "v2").location()
		for number := 6; decode[gameState](ayse.get("/api"+g)).Status == "picking"; number-- {
			ayse.post(g+"/pick", "number", strconv.Itoa(number))
		}
		computer := must(s.db.Players.Profile(t.Context(), account.Key(below.Name()), 0)).ID
		must(0, s.db.Act(t.Context(), game.ID(path.Base(g)), computer, game.Resign{}))
		equal(t, "after "+below.String(), ayse.get(g).says("Try level "+level.String()).attribute(".result .primary", "value"), level.String())
	}
}
