package handlers_test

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
)

func TestTheReviewTheRetryAndTheBoardAgreeAlsoAfterARestart(t *testing.T) {
	s := newSite(t)
	restart := func() { s.restart(handlers.Config{NoRateLimit: true, Thread: enginepool.NewPool(2, nil)}) }
	restart()
	const position = "XtsGADC2bQMAOA:61"
	u := s.visitor()
	board := u.get("/analysis?position=" + position).location()
	figures, first := u.get(board).text("#options"), u.get(board).text("#options li:first-child b")
	restart()
	u.get("/analysis").follow()
	base := strings.TrimSuffix(u.post("/imports", "record", `[Position "`+position+`"] `+first).follow().attribute("#first", "href"), "0")
	s.review()
	verdict := must(s.db.Reviews.Replay(t.Context(), game.ID(strings.Split(base, "/")[2]), 0)).Review[0]
	equal(t, "the review of the board's first turn", fmt.Sprint(verdict.Best, verdict.Loss), first+" 0")
	equal(t, "its figure", fmt.Sprintf("%v %.0f%%", verdict.Best, 100*verdict.After), u.get(board).text("#options li:first-child"))
	u.post(base+"1/retry/turn", "turn", first).follow().says("that is the best turn")
	equal(t, "after a restart", u.get(board).text("#options"), figures)
}

func TestAnEarlierEnginesReviewIsShownUntilItIsDoneAgain(t *testing.T) {
	s := newSite(t)
	u := s.visitor()
	page := strings.TrimSuffix(u.post("/imports", "record", thrownRace).follow().attribute("#first", "href"), "0") + "1"
	file := must(sql.Open("sqlite", s.path))
	defer file.Close()
	must(file.Exec("UPDATE reviews SET earlier = '0.5 0 0 false|56: 6/off 5/off' || char(10), wanted = 0, queued_at = 0"))
	s.review()
	u.post(page+"/retry/turn", "turn", "16: 6/off 1/off").follow().says("that is the best turn")
	u.post(page+"/retry/turn", "turn", "56: 6/off 5/off").follow().omits("that is the best turn")
	u.get(page).says("accuracy").says("from an earlier engine").omits("Better:")
	s.review()
	u.get(page).says("Better: 16: 6/off 1/off").omits("from an earlier engine")
}

func TestOnlyAFirstTryAtAPuzzleIsRatedAndAMissEndsTheStreak(t *testing.T) {
	s := newSite(t)
	ayse, seen := s.signUp("ayse"), map[string]bool{}
	next := func() (string, puzzle.Puzzle) {
		page := ayse.get("/puzzles/next").location()
		equal(t, page+" comes again", seen[page], false)
		seen[page] = true
		return page, puzzle.Number(must(strconv.Atoi(path.Base(page)))).Puzzle()
	}
	page, p := next()
	ayse.get(page).says("rated 1500").says("Your puzzle rating: 1500?")
	solved := ayse.post(page+"/turn", "turn", p.Answer.String()).follow().says("Streak: 1, at best 1").says("first try: +").omits("rated 1500").text("#solving")
	equal(t, "again", ayse.post(page+"/turn", "turn", p.Answer.String()).follow().text("#solving"), solved)
	page, p = next()
	equal(t, "after a win", p.Grade, puzzle.Hard)
	ayse.post(page+"/turn", "turn", p.Answer.String()).follow().says("Streak: 2")
	page, p = next()
	ayse.reveal(page).says("The best turn is").says("Streak: 0, at best 2")
	ayse.post(page+"/turn", "turn", p.Answer.String()).follow().says("Streak: 0").says("first try: -")
	s.visitor().get(page).says("Sign up for a rating")
	ayse.get("/settings/data").says(`"streak":0,"best_streak":2`).says(p.Position.String())
}

// reveal taps the button that shows an exercise's answer.
func (u user) reveal(page string) reply {
	u.site.t.Helper()
	shown := u.get(page)
	action := shown.attribute("form:has(#reveal)", "action")
	return u.post(action, shown.attribute("#reveal", "name"), shown.attribute("#reveal", "value")).follow()
}

func TestSomebodysLinkToAPuzzleCostsNothingAndGivesNothingAway(t *testing.T) {
	s := newSite(t)
	ayse, p := s.signUp("ayse"), puzzle.Number(236).Puzzle()
	ayse.post("/puzzles/1/turn", "turn", puzzle.Number(1).Puzzle().Answer.String())
	before := ayse.get("/puzzles/236").says("Streak: 1").says("counts as a miss").text("#solving")
	links := []string{"?show=answer", "?turn=" + url.QueryEscape(p.Answer.String())}
	for _, turn := range p.Position.AppendTurns(nil)[:2] {
		links = append(links, "?turn="+url.QueryEscape(turn.String()))
	}
	for _, link := range links {
		page := ayse.get("/puzzles/236" + link)
		equal(t, "after "+link, page.text("#solving"), before)
		equal(t, "verdicts for "+link, page.find("#passed, #missed").Length(), 0)
	}
	ayse.post("/puzzles/236/turn", "turn", p.Answer.String()).follow().says("that is the best turn").says("Streak: 2")
	ayse.get("/puzzles/236?show=answer").says("The best turn is").says("Streak: 2")
	s.visitor().get("/puzzles/236?show=answer").says("The best turn is")
	ayse.get("/learn/2?turn=41:18/13")
	equal(t, "lessons passed by a link", ayse.get("/learn/1").find(".steps .passed").Length(), 0)
}

func TestAPuzzleWhoseAnswerWasShownIsNotCalledSolved(t *testing.T) {
	s := newSite(t)
	solve := func(u user) reply {
		daily := puzzle.Daily(s.now())
		u.post(fmt.Sprint("/puzzles/", daily, "/turn"), "turn", daily.Puzzle().Answer.String()).follow()
		return u.get("/puzzles")
	}
	member, visitor, linked := s.signUp("ayse"), s.visitor(), s.visitor()
	member.reveal("/puzzles")
	visitor.reveal("/puzzles")
	linked.get("/puzzles?turn=" + url.QueryEscape(puzzle.Daily(s.now()).Puzzle().Answer.String()))
	for _, u := range []user{member, visitor, linked} {
		solve(u).says("does not count as solved").omits("You have solved")
	}
	s.wait(day)
	for _, u := range []user{member, visitor} {
		solve(u).says("You have solved")
		u.reveal("/puzzles").by.get("/puzzles").says("You have solved").omits("does not count")
	}
}

func TestTryAgainAsksForAnotherNumberOnlyIfTheNumberIsAtFault(t *testing.T) {
	s := newSite(t)
	u := s.visitor()
	g := s.playing().rush(16)
	g.do(g.ayse, "resign")
	s.review()
	game := must(s.db.Reviews.Replay(t.Context(), game.ID(g.id), 0))
	told := map[bool]int{}
	for ply, v := range game.Review {
		if v.Mark() == review.Sound || game.Turns[ply].Number() == v.Best.Number() {
			continue
		}
		for _, turn := range game.Positions()[ply].AppendTurns(nil) {
			if turn.Number() != game.Turns[ply].Number() || turn == game.Turns[ply] {
				continue
			}
			comment := u.get(fmt.Sprint(g.path, "/replay/", ply+1, "/retry?turn=", url.QueryEscape(turn.String()))).find("#missed").Text()
			if comment != "" {
				blamed := strings.Contains(comment, "another number")
				equal(t, fmt.Sprint("blame for ", turn, ", whose number loses ", v.NumberLoss), blamed, v.NumberLoss >= 0.05)
				told[blamed]++
				break
			}
		}
	}
	equal(t, fmt.Sprint("both cases are among ", told), len(told), 2)
}

func TestAPlayersOwnBlundersComeAsPuzzlesUntilTheyAreMended(t *testing.T) {
	s := newSite(t)
	g := s.playing().rush(30)
	g.do(g.ayse, "resign")
	s.review()
	blunders := 0
	for ply, v := range must(s.db.Reviews.Replay(t.Context(), game.ID(g.id), 0)).Review {
		if ply%2 == 1 && v.Mark() == review.Blunder {
			blunders++
		}
	}
	equal(t, "there are some", blunders > 0, true)
	for range blunders {
		retry := g.baris.get("/puzzles/mine").location()
		g.baris.get(retry).says("baris")
		g.baris.get(retry + "?show=answer").says("The best turn is")
		g.baris.get("/puzzles/mine").is(http.StatusSeeOther) // a link mends nothing
		g.baris.reveal(retry).says("Another of your blunders")
	}
	g.baris.get("/puzzles/mine").says("nothing to put right")
}

func TestTheExplorerHasThePickAndThePublicGamesOfItsRules(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	seat(ayse, baris, "rules", "v2", "public", "on").wonInFull()
	seat(ayse, baris, "rules", "v2", "public", "on").counted().do(ayse, "offer-draw").do(baris, "accept-draw")
	seat(ayse, baris, "rules", "v2", "public", "on").counted()
	seat(ayse, baris, "rules", "v2").wonInFull()
	seat(ayse, baris, "public", "on").wonInFull()
	u := s.visitor()
	start := u.get("/analysis?rules=v2").follow().says("No public game")
	equal(t, "numbers", start.find("#picks a").Length(), 6)
	against3 := u.get(start.attribute("#picks tr:nth-child(4) a", "href"))
	equal(t, "the first turn", against3.text("#played th a")+" "+against3.find("#played td").First().Text(), "53: 8/3 6/3 1–1–0")
	equal(t, "each has the engine's figure", strings.HasSuffix(against3.text("#played tr:last-child"), "%"), true)
	equal(t, "the pick", start.find(".best-pick").First().Text(), "If you made the challenge, pick 5. After a tie: 6.")
	answered := u.get(against3.attribute("#played a", "href"))
	equal(t, "the engine's figure for a poor answer", strings.HasSuffix(answered.text("#played tr:last-child"), "%"), true)
	equal(t, "under the other rules", u.get(answered.attribute("#other-rules", "href")).find("#played td").First().Text(), "0–0–1")
	equal(t, "the answer", u.get(against3.attribute("#played a", "href")).find("#played td").First().Text(), "0–1–1")
	u.get("/analysis?position=qAAAkCoAAAAAAA:26").follow().omits("Openings")
}
