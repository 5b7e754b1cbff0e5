package study_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"testing"

	"zarsiztavla/engine/game"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/engine/review"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/enginepool"
	"zarsiztavla/handlers/sitetest"
)

func TestTheReviewTheRetryAndTheBoardAgreeAlsoAfterARestart(t *testing.T) {
	s := sitetest.New(t)
	restart := func() { s.Restart(handlers.Config{NoRateLimit: true, Pool: enginepool.NewPool(2, nil)}) }
	restart()
	const position = "XtsGADC2bQMAOA:61"
	u := s.Visitor()
	board := u.Get("/analysis?position=" + position).Location()
	figures, first := u.Get(board).Text("#options"), u.Get(board).Text("#options li:first-child b")
	restart()
	u.Get("/analysis").Follow()
	base := strings.TrimSuffix(
		u.Post("/imports", "record", `[Position "`+position+`"] `+first).Follow().Attribute("#first", "href"),
		"0",
	)
	s.Review()
	verdict := sitetest.Must(s.DB.Reviews.Replay(t.Context(), game.ID(strings.Split(base, "/")[2]), 0)).Review[0]
	sitetest.Equal(t, "the review of the board's first turn", fmt.Sprint(verdict.Best, verdict.Loss), first+" 0")
	sitetest.Equal(
		t,
		"its figure",
		fmt.Sprintf("%v %.0f%%", verdict.Best, 100*verdict.After),
		u.Get(board).Text("#options li:first-child"),
	)
	u.Post(base+"1/retry/turn", "turn", first).Follow().Says("that is the best turn")
	sitetest.Equal(t, "after a restart", u.Get(board).Text("#options"), figures)
}

func TestAnEarlierEnginesReviewIsShownUntilItIsDoneAgain(t *testing.T) {
	s := sitetest.New(t)
	u := s.Visitor()
	page := strings.TrimSuffix(
		u.Post("/imports", "record", sitetest.ThrownRace).Follow().Attribute("#first", "href"),
		"0",
	) + "1"
	file := sitetest.Must(sql.Open("sqlite", s.Path))
	defer file.Close()
	sitetest.Must(
		file.Exec(`UPDATE reviews SET earlier = '0.5 0 0 false|56: 6/off 5/off' || char(10),
			wanted = 0, queued_at = 0, opened_at = 0`),
	)
	s.Review()
	u.Post(page+"/retry/turn", "turn", "16: 6/off 1/off").Follow().Says("that is the best turn")
	u.Post(page+"/retry/turn", "turn", "56: 6/off 5/off").Follow().Omits("that is the best turn")
	u.Get(page).Says("accuracy").Says("from an earlier engine").Omits("Better:")
	s.Review()
	u.Get(page).Says("Better: 16: 6/off 1/off").Omits("from an earlier engine")
}

func TestOnlyAFirstTryAtAPuzzleIsRatedAndAMissEndsTheStreak(t *testing.T) {
	s := sitetest.New(t)
	ayse, seen := s.SignUp("ayse"), map[string]bool{}
	next := func() (string, puzzle.Puzzle) {
		page := ayse.Get("/puzzles/next").Location()
		sitetest.Equal(t, page+" comes again", seen[page], false)
		seen[page] = true
		return page, puzzle.Number(sitetest.Must(strconv.Atoi(path.Base(page)))).Puzzle()
	}
	page, p := next()
	ayse.Get(page).Says("rated 1500").Says("Your puzzle rating: 1500?")
	solved := ayse.Post(page+"/turn", "turn", p.Answer.String()).
		Follow().
		Says("Streak: 1, at best 1").
		Says("first try: +").
		Omits("rated 1500").
		Text("#solving")
	sitetest.Equal(t, "again", ayse.Post(page+"/turn", "turn", p.Answer.String()).Follow().Text("#solving"), solved)
	page, p = next()
	sitetest.Equal(t, "after a win", p.Grade, puzzle.Hard)
	ayse.Post(page+"/turn", "turn", p.Answer.String()).Follow().Says("Streak: 2")
	page, p = next()
	reveal(ayse, page).Says("The best turn is").Says("Streak: 0, at best 2")
	ayse.Post(page+"/turn", "turn", p.Answer.String()).Follow().Says("Streak: 0").Says("first try: -")
	reveal(s.Visitor(), page).Says("Sign up for a rating")
	ayse.Get("/settings/data").Says(`"streak":0,"best_streak":2`).Says(p.Position.String())
}

// reveal taps the button that shows an exercise's answer.
func reveal(u sitetest.User, page string) sitetest.Reply {
	u.Site.T.Helper()
	shown := u.Get(page)
	action := shown.Attribute("form:has(#reveal)", "action")
	return u.Post(action, shown.Attribute("#reveal", "name"), shown.Attribute("#reveal", "value")).Follow()
}

func TestSomebodysLinkToAPuzzleCostsNothingAndGivesNothingAway(t *testing.T) {
	s := sitetest.New(t)
	ayse, p := s.SignUp("ayse"), puzzle.Number(236).Puzzle()
	ayse.Post("/puzzles/1/turn", "turn", puzzle.Number(1).Puzzle().Answer.String())
	before := ayse.Get("/puzzles/236").Says("Streak: 1").Says("counts as a miss").Text("#solving")
	links := []string{"?show=answer", "?turn=" + url.QueryEscape(p.Answer.String())}
	for _, turn := range p.Position.AppendTurns(nil)[:2] {
		links = append(links, "?turn="+url.QueryEscape(turn.String()))
	}
	for _, link := range links {
		page := ayse.Get("/puzzles/236" + link)
		sitetest.Equal(t, "after "+link, page.Text("#solving"), before)
		sitetest.Equal(t, "verdicts for "+link, page.Find("#passed, #missed").Length(), 0)
	}
	ayse.Post("/puzzles/236/turn", "turn", p.Answer.String()).Follow().Says("that is the best turn").Says("Streak: 2")
	ayse.Get("/puzzles/236?show=answer").Says("The best turn is").Says("Streak: 2")
	s.Visitor().Get("/puzzles/236?show=answer").Says("The best turn is")
	ayse.Get("/learn/2?turn=41:18/13")
	sitetest.Equal(t, "lessons passed by a link", ayse.Get("/learn/lessons").Find(".passed").Length(), 0)
}

func TestAPuzzleWhoseAnswerWasShownIsNotCalledSolved(t *testing.T) {
	s := sitetest.New(t)
	solve := func(u sitetest.User) sitetest.Reply {
		daily := puzzle.Daily(s.Now())
		u.Post(fmt.Sprint("/puzzles/", daily, "/turn"), "turn", daily.Puzzle().Answer.String()).Follow()
		return u.Get("/puzzles")
	}
	member, visitor, linked := s.SignUp("ayse"), s.Visitor(), s.Visitor()
	reveal(member, "/puzzles")
	reveal(visitor, "/puzzles")
	linked.Get("/puzzles?turn=" + url.QueryEscape(puzzle.Daily(s.Now()).Puzzle().Answer.String()))
	for _, u := range []sitetest.User{member, visitor, linked} {
		solve(u).Says("does not count as solved").Omits("You have solved")
	}
	s.Wait(sitetest.Day)
	for _, u := range []sitetest.User{member, visitor} {
		solve(u).Says("You have solved")
		reveal(u, "/puzzles").By.Get("/puzzles").Says("You have solved").Omits("does not count")
	}
}

func TestTryAgainAsksForAnotherNumberOnlyIfTheNumberIsAtFault(t *testing.T) {
	s := sitetest.New(t)
	u := s.Visitor()
	g := s.Playing().Rush(16)
	g.Do(g.Ayse, "resign")
	s.Review()
	game := sitetest.Must(s.DB.Reviews.Replay(t.Context(), game.ID(g.ID), 0))
	told := map[bool]int{}
	for ply, v := range game.Review {
		if v.Mark() == review.Sound || game.Turns[ply].Number() == v.Best.Number() {
			continue
		}
		for _, turn := range game.Positions()[ply].AppendTurns(nil) {
			if turn.Number() != game.Turns[ply].Number() || turn == game.Turns[ply] {
				continue
			}
			comment := u.Get(fmt.Sprint(g.Path, "/replay/", ply+1, "/retry?turn=", url.QueryEscape(turn.String()))).
				Find("#missed").
				Text()
			if comment != "" {
				blamed := strings.Contains(comment, "another number")
				sitetest.Equal(
					t,
					fmt.Sprint("blame for ", turn, ", whose number loses ", v.NumberLoss),
					blamed,
					v.NumberLoss >= 0.05,
				)
				told[blamed]++
				break
			}
		}
	}
	sitetest.Equal(t, fmt.Sprint("both cases are among ", told), len(told), 2)
}

func TestAPlayersOwnBlundersComeAsPuzzlesUntilTheyAreMended(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing().Rush(30)
	g.Do(g.Ayse, "resign")
	s.Review()
	blunders := 0
	for ply, v := range sitetest.Must(s.DB.Reviews.Replay(t.Context(), game.ID(g.ID), 0)).Review {
		if ply%2 == 1 && v.Mark() == review.Blunder {
			blunders++
		}
	}
	sitetest.Equal(t, "there are some", blunders > 0, true)
	for range blunders {
		retry := g.Baris.Get("/puzzles/mine").Location()
		g.Baris.Get(retry).Says("baris")
		g.Baris.Get(retry + "?show=answer").Says("The best turn is")
		g.Baris.Get("/puzzles/mine").Is(http.StatusSeeOther) // a link mends nothing
		reveal(g.Baris, retry).Says("Another of your blunders")
	}
	g.Baris.Get("/puzzles/mine").Says("nothing to put right")
}

func TestTheExplorerHasThePickAndThePublicGamesOfItsRules(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	sitetest.Seat(ayse, baris, "rules", "v2", "public", "on").WonInFull()
	sitetest.Seat(ayse, baris, "rules", "v2", "public", "on").Counted().Do(ayse, "offer-draw").Do(baris, "accept-draw")
	sitetest.Seat(ayse, baris, "rules", "v2", "public", "on").Counted()
	sitetest.Seat(ayse, baris, "rules", "v2").WonInFull()
	sitetest.Seat(ayse, baris, "public", "on").WonInFull()
	u := s.Visitor()
	start := u.Get("/analysis?rules=v2").Follow().Says("No public game")
	sitetest.Equal(t, "numbers", start.Find("#picks a").Length(), 6)
	against3 := u.Get(start.Attribute("#picks tr:nth-child(4) a", "href"))
	sitetest.Equal(
		t,
		"the first turn",
		against3.Text("#played th a")+" "+against3.Find("#played td").First().Text(),
		"53: 8/3 6/3 1–1–0",
	)
	sitetest.Equal(t, "each has the engine's figure", strings.HasSuffix(against3.Text("#played tr:last-child"), "%"), true)
	sitetest.Equal(
		t,
		"the pick",
		start.Find(".best-pick").First().Text(),
		"If you invited, pick 5. After a tie: 6.",
	)
	answered := u.Get(against3.Attribute("#played a", "href"))
	sitetest.Equal(
		t,
		"the engine's figure for a poor answer",
		strings.HasSuffix(answered.Text("#played tr:last-child"), "%"),
		true,
	)
	sitetest.Equal(
		t,
		"under the other rules",
		u.Get(answered.Attribute("#other-rules", "href")).Find("#played td").First().Text(),
		"0–0–1",
	)
	sitetest.Equal(
		t,
		"the answer",
		u.Get(against3.Attribute("#played a", "href")).Find("#played td").First().Text(),
		"0–1–1",
	)
	u.Get("/analysis?position=qAAAkCoAAAAAAA:26").Follow().Omits("Openings")
}
