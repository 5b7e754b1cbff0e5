package study_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"zarsiztavla/handlers/jobs"
	"zarsiztavla/handlers/sitetest"
)

func TestTheReviewThatIsOpenedBeginsAheadOfThreeHundred(t *testing.T) {
	s := sitetest.New(t)
	ayse, records := s.SignUp("ayse"), ""
	for i := range 300 {
		records += fmt.Sprintf("[First \"n%d\"]\n21: 13/11 6/5\n\n", i)
	}
	imported := ayse.Post("/imports", "record", records).Follow().Find("#imported + ul a.item")
	imported.Each(func(_ int, link *goquery.Selection) { ayse.Get(link.AttrOr("href", "")).Is(http.StatusOK) })
	wanted := ayse.Post("/imports", "record", sitetest.CleanRecord).Location()
	worker, woken := s.Hire(), make(chan struct{})
	runInBackground(s, jobs.Reviewer{DB: s.DB, Pool: s.Pool}.Run, woken)
	running := <-worker
	s.Pass(time.Second)
	ayse.Get(wanted).Says("0/2")
	woken <- struct{}{}
	ahead := 0
	for ; running.Played.String() != "53: 8/3 6/3"; running = <-worker {
		ahead++
		running.Answer()
	}
	if ahead > 10 {
		t.Errorf("%d verdicts went first", ahead)
	}
}

func TestAPageSaysWhenTheEngineIsTooBusy(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	board := ayse.Get("/analysis").Location()
	occupy(s)
	replies := sitetest.Together(
		func() sitetest.Reply { return ayse.Get(board) },
		func() sitetest.Reply { return ayse.With("Accept", "application/json").Get(board) },
	)
	for _, reply := range replies {
		reply.Is(http.StatusServiceUnavailable).Says("The engine is too busy")
		sitetest.Equal(t, "Retry-After", reply.Header.Get("Retry-After"), "2")
	}
	sitetest.Equal(t, "the code", replies[1].Code(), "503 engine_overloaded")
}
