package study_test

import (
	"fmt"
	"image/png"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"zarsiztavla/engine/puzzle"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/enginepool"
	"zarsiztavla/handlers/sitetest"
	"zarsiztavla/views/paths"
)

// allowsAHit is a wrong turn in puzzle 2, and missesAHit is one in puzzle 4.
const allowsAHit, missesAHit = "64: 20/14 7/3*", "62: bar/19"

// withFullEngine is a site whose engine has its usual effort.
func withFullEngine(t *testing.T) *sitetest.Site {
	s := sitetest.New(t)
	s.Restart(handlers.Config{NoRateLimit: true, Pool: enginepool.NewPool(1, nil)})
	return s
}

// send posts a page's form with its hidden fields and one more, and follows the redirect.
func send(page sitetest.Reply, form, name, value string) sitetest.Reply {
	fields := []string{name, value}
	page.Find(form + " [type=hidden]").Each(func(_ int, field *goquery.Selection) {
		fields = append(fields, field.AttrOr("name", ""), field.AttrOr("value", ""))
	})
	return page.By.Post(page.Attribute(form, "action"), fields...).Follow()
}

func tryTurn(page sitetest.Reply, turn string) sitetest.Reply {
	return send(page, "#move form", "turn", turn)
}

func follow(page sitetest.Reply, link string) sitetest.Reply {
	return page.By.Get(page.Attribute(link, "href"))
}

// keepsTheAnswer checks that a page has nothing of the best line.
func keepsTheAnswer(t *testing.T, page sitetest.Reply, answer string) {
	t.Helper()
	page.Omits(answer).Omits("could have")
	telling := page.Find(".advice, #endings, #reason[data-code=number], #show-better, #play-from-here")
	sitetest.Equal(t, "parts that give the answer", telling.Length(), 0)
}

func TestAWrongAnswerIsPunishedAndBothLinesComeOnceThePuzzleIsSolved(t *testing.T) {
	ayse, answer := withFullEngine(t).SignUp("ayse"), puzzle.Number(2).Puzzle().Answer.String()
	bare := ayse.Get("/puzzles/2").Says("come out ahead. Where could you be hit?")
	keepsTheAnswer(t, bare, "The best turn is")
	wrong := tryTurn(bare, allowsAHit).Says("your blot on point 3").Says("a winning chance of").Says("first try: -")
	keepsTheAnswer(t, wrong, answer)
	sitetest.Equal(t, "a point is lit", wrong.Find(".board .lit").Length() > 0, true)
	reply := follow(wrong, "#played-on").Says("2/6")
	sitetest.Equal(t, "the reply hits", strings.Contains(reply.Text("#show-played"), "→3*"), true)
	keepsTheAnswer(t, ayse.Get("/puzzles/2?line=best&step=1&turn="+url.QueryEscape(allowsAHit)), answer)

	again := follow(reply, "#again")
	for _, done := range []sitetest.Reply{tryTurn(again, answer), send(wrong, "form:has(#reveal)", "show", "answer")} {
		done.Says("When you tried " + allowsAHit).Says("your blot on point 3")
		sitetest.Equal(t, "the line on the board", strings.Contains(done.Text(".line-row.shown"), answer), true)
		sitetest.Equal(t, "the lesson", done.Attribute("#to-lesson", "href"), paths.ThemeLesson(review.Blots))
		follow(follow(done, "#better-on").Says("2/6"), "#show-played").Says(allowsAHit)
		follow(done, "#play-from-here").Is(http.StatusOK)
	}
}

func TestWhatAWrongAnswerMissesIsSaidOnlyWithTheAnswer(t *testing.T) {
	wrong := tryTurn(withFullEngine(t).Visitor().Get("/puzzles/4"), missesAHit).Says("1/6")
	keepsTheAnswer(t, wrong, puzzle.Number(4).Puzzle().Answer.String())
	sitetest.Equal(t, "reasons and lit points", wrong.Find("#reason, .board .lit").Length(), 0)
	send(wrong, "form:has(#reveal)", "show", "answer").Says("could have hit the blot on point 21")
}

func TestAWrongAnswerIsRatedAndShownWhileTheEngineIsBusy(t *testing.T) {
	s := sitetest.New(t)
	ayse, worker := s.SignUp("ayse"), s.Hire()
	go func() { _, _ = s.Pool.Do(t.Context(), enginepool.Client{}, enginepool.Review, work.Request{}) }()
	<-worker // It is never answered.
	page := ayse.HTMX().Post("/puzzles/2/turn", "turn", allowsAHit).Is(http.StatusOK).
		Says("There is a better turn").Says("first try: -").Says("too busy to show what follows")
	keepsTheAnswer(t, page, puzzle.Number(2).Puzzle().Answer.String())
	sitetest.Equal(t, "Retry-After", page.Header.Get("Retry-After"), "")
	s.Restart(handlers.Config{})
	ayse.Get(page.Attribute("#engine-busy a", "href")).Says("1/6").Omits("too busy")
}

func TestAPuzzleShowsNoLinesToThoseWhoArePlayingFromIt(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "position", puzzle.Number(2).Puzzle().Position.String())
	page := tryTurn(g.Ayse.Get("/puzzles/2"), allowsAHit).Says("which you are still playing").Omits("a winning chance")
	sitetest.Equal(t, "lines and reasons", page.Find("#lines, #reason").Length(), 0)
	tryTurn(s.Visitor().Get("/puzzles/2"), allowsAHit).Says("1/6")
}

func TestTryAgainShowsWhatFollowsAWrongTurnAndThenBothLines(t *testing.T) {
	s := sitetest.New(t)
	u := s.Visitor()
	base := strings.TrimSuffix(u.Post("/imports", "record", sitetest.ThrownRace).Follow().Attribute("#first", "href"), "0")
	s.Review()
	wrong := follow(tryTurn(u.Get(base+"1/retry"), "26: 6/off 4/2"), "#played-on").Says("2/")
	keepsTheAnswer(t, wrong, "16: 6/off 1/off")
	tryTurn(follow(wrong, "#again"), "16: 6/off 1/off").Says("that is the best turn").
		Says("Played: 26: 6/off 4/2").Says("Better: 16: 6/off 1/off").Says("Play from here")
}

func TestNextKeepsToAThemeAndRepeatsNoPuzzle(t *testing.T) {
	s := sitetest.New(t)
	for _, u := range []sitetest.User{s.Visitor(), s.SignUp("ayse")} {
		for _, theme := range review.Themes() {
			next, seen := u.Get("/learn").Attribute("#theme-"+string(theme), "href"), map[puzzle.Number]bool{}
			sitetest.Equal(t, "the theme's link", next, paths.ThemePuzzle(theme))
			for range 3 {
				address := u.Get(next).Location()
				n := puzzle.Number(sitetest.Must(strconv.Atoi(path.Base(sitetest.Must(url.Parse(address)).Path))))
				sitetest.Equal(t, address, fmt.Sprint(n.Puzzle().Trap.Theme(), seen[n]), fmt.Sprint(theme, false))
				seen[n] = true
				next = tryTurn(u.Get(address), n.Puzzle().Answer.String()).Attribute("#next", "href")
			}
		}
		u.Get("/puzzles/next?theme=dice").Is(http.StatusNotFound)
	}
}

func TestASharedPuzzleHasItsOwnAddressAndPicture(t *testing.T) {
	s := sitetest.New(t)
	own := s.URL + paths.Puzzle(puzzle.Daily(s.Now()))
	page := s.Visitor().Get("/puzzles?show=answer&theme=hits")
	sitetest.Equal(t, "the link", page.Attribute("#sharing [data-share]", "data-share"), own)
	address := strings.TrimPrefix(page.Attribute(`[property="og:image"]`, "content"), s.URL)
	picture := sitetest.Must(png.Decode(strings.NewReader(s.Visitor().Get(address).Body)))
	sitetest.Equal(t, "it is wide", picture.Bounds().Dx() >= 1200, true)
	s.Visitor().Get("/puzzles/0/preview.png").Is(http.StatusNotFound)
}
