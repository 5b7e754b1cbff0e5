package study_test

import (
	"strconv"
	"strings"
	"testing"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/lesson"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/sitetest"
)

// struck says which numbers each colour has given up, by a page's board.
func struck(r sitetest.Reply) string { return r.Text(".struck.light") + "/" + r.Text(".struck.dark") }

func TestOddsStayWithTheirGiverFromAReplayToTheAnalysisBoardAndTheEditor(t *testing.T) {
	s := sitetest.New(t)
	u := s.Visitor()
	follow := func(r sitetest.Reply, link string) sitetest.Reply { return u.Get(r.Attribute(link, "href")).Is(200) }
	for _, rules := range []string{"v1", "v2"} {
		record := `[Rules "` + rules + `"] [Odds "Second 3"] 54: 13/8 13/9 65: 24/13`
		replay := strings.TrimSuffix(u.Post("/imports", "record", record).Location(), "0")
		u.Get(replay + "0")
		s.Review()
		retry := u.Get(replay + "2/retry?show=answer").Is(200)
		sitetest.Equal(t, "after trying again", struck(retry)+struck(follow(retry, "a[href^='/analysis']")), "/123/123")
		u.Post(replay+"2/retry/turn", "turn", "35: 8/3 6/3").Is(422).Says("given up")
		for ply := range 3 {
			step := u.Get(replay + strconv.Itoa(ply))
			board := follow(step, "#analyse")
			editor := follow(board, "#edit")
			analysed := u.Get(board.Attribute("#edit", "href") + "&do=analyse").Follow()
			for i, page := range []sitetest.Reply{step, board, follow(board, "#other-rules"), editor, analysed} {
				sitetest.Equal(t, page.Request+", page "+strconv.Itoa(i), struck(page), "/123")
			}
		}
	}
}

func TestTheAnalysisBoardSetsAndDropsOdds(t *testing.T) {
	u := sitetest.New(t).Visitor()
	const start = "/analysis/4HPwATDgc_ABMA:35"
	line := u.Post(start+"/turn", "turn", "35: 8/3 6/3").Location()
	giving := u.Get(line + "?odds=4&giver=me").LeadsTo(start + "..v1-gives4").Follow().Omits(`id="explorer"`)
	sitetest.Equal(t, "options", giving.Find("#options li").Length(), 1)
	sitetest.Equal(t, "in place of the 3 that is held", giving.Attribute("#move [checked]", "value"), "6")
	taking := u.Get(line + ".dark?odds=2&giver=me").LeadsTo(line + ".dark.v1-takes2").Follow()
	sitetest.Equal(t, "struck", struck(taking), "12/")
	sitetest.Equal(t, "for the code", taking.Attribute("#enter-position [name=giver]", "value"), "me")
	u.Get(line + ".v1-takes2?odds=0&giver=them").LeadsTo(line)
	u.Get(line + "?odds=5").Is(422)
}

func TestTheLessonOnOddsIsNotAskedOfWhoeverHasFinishedTheCourse(t *testing.T) {
	finished := account.Progress{Lessons: 1<<(lesson.Course+1) - 2}
	u := sitetest.New(t).Visitor().With("Cookie", string(cookies.Progress)+"="+finished.String())
	u.Get("/learn").Says("11/11").Omits(`id="next-lesson"`)
	path := u.Get("/rules").Attribute("#odds-lesson", "href")
	sitetest.Equal(t, "struck", struck(u.Get(path)), "/12")
	u.Post(path+"/turn", "turn", "26: 5/3 13/7").Follow().Says("It can still enter")
	u.Post(path+"/turn", "turn", "56: 8/3 13/7").Follow().Says("Shut out")
}
