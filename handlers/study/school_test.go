package study_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"testing"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/school"
	"zarsiztavla/handlers/sitetest"
	"zarsiztavla/views/paths"
)

func answer(u sitetest.User, l school.Lesson, step int) sitetest.Reply {
	question := paths.SchoolQuestion(l.Name, step) + "/turn"
	if l.Name == school.Pick {
		return u.Post(question, "number", school.PickAt(step).Answer.String()).Follow()
	}
	return u.Post(question, "turn", l.Question(step).Answer.String()).Follow()
}

func passedAtSchool(u sitetest.User) string { return u.Get("/school").Text("#school-passed") }

// resignedTo has the computer resign a game.
func resignedTo(u sitetest.User, gamePath string, level game.Level) {
	s := u.Site
	computer := sitetest.Must(s.DB.Players.Profile(s.T.Context(), account.Key(level.Name()), 0)).ID
	sitetest.Must(0, s.DB.Act(s.T.Context(), game.ID(path.Base(gamePath)), computer, game.Resign{}))
}

func beginDrill(u sitetest.User, c school.Chapter, fields ...string) (gamePath string) {
	position := u.Get(paths.Drill(c.Name)).Attribute("[name=position]", "value")
	return u.Post("/challenges", append(fields, "position", position)...).Location()
}

func TestTheLinksLeadThroughTheWholeSchoolAndAnAccountKeepsWhatAVisitorPassed(t *testing.T) {
	s := sitetest.New(t)
	u := s.Visitor()
	for _, c := range school.Chapters() {
		next := u.Get("/school").Attribute("#next-stop", "href")
		for _, l := range c.Lessons {
			sitetest.Equal(t, "the next lesson", next, paths.SchoolLesson(l.Name))
			next = u.Get(next).Attribute("#next", "href")
			for step := 1; step <= school.Questions; step++ {
				sitetest.Equal(t, "the next question", next, paths.SchoolQuestion(l.Name, step))
				next = answer(u, l, step).Says("Right.").Attribute("#next", "href")
			}
		}
		sitetest.Equal(t, "the drill", next, paths.Drill(c.Name))
		drill := beginDrill(u, c, "bot", c.Drill.Level.String(), "rules", "v2")
		resignedTo(u, drill, c.Drill.Level)
		back := u.Get(drill).Says("You have passed this drill").Attribute("#to-school.primary", "href")
		sitetest.Equal(t, "the way back", back, "/school")
	}
	u.Post("/signup", "username", "ayse", "password", sitetest.GoodPassword)
	elsewhere := s.SignIn("ayse", sitetest.GoodPassword).By
	elsewhere.Get("/school").Says("You have finished the school")
	elsewhere.Get("/settings/data").Says(`"school":["reach",`).Says(`"drills/count"]`).Says(`"levels_beaten":[]`)
}

func TestOnlyAPostedRightAnswerToTheLastQuestionPassesALesson(t *testing.T) {
	u := sitetest.New(t).SignUp("ayse")
	l, _ := school.LessonNamed("reach")
	answer(u, l, 1)
	u.Get("/school/reach/2?turn=51:17/16+16/11").Says("Right.")
	u.Get("/school/reach/2?show=answer").Says("The spare gets past").Says("Now play it")
	u.Post("/school/reach/2/turn", "turn", "31: 17/14 2/1").Follow().Says("and hit on 14").Says("Your chances")
	u.Post("/school/reach/2/turn", "turn", "nonsense").Is(http.StatusUnprocessableEntity)
	u.Get("/school/pick/2?number=5").Says("Right.")
	u.Post("/school/pick/2/turn", "number", "2").Follow().Says("40%, not 52%")
	u.Post("/school/pick/2/turn", "number", "4").Omits("Right.")
	sitetest.Equal(t, "before", passedAtSchool(u), "0/34")
	answer(u, l, 2)
	answer(u, l, 2)
	sitetest.Equal(t, "after", passedAtSchool(u), "1/34")
	for _, missing := range []string{"nonsense", "reach/0", "reach/3", "reach/x", "pick/0", "drills/x", "themes/x"} {
		u.Get("/school/" + missing).Is(http.StatusNotFound)
	}
}

func TestATurnAsGoodAsTheAnswerPassesAndAWorseOneIsToldWhatFollows(t *testing.T) {
	u := sitetest.New(t).Visitor()
	u.Post("/school/clear-the-rear/1/turn", "turn", "15: 6/1 6/5").Follow().Says("Choose another number.")
	u.Post("/school/first-off/1/turn", "turn", "36: 6/off 6/3").Follow().Says("That works too")
	u.Post("/school/first-off/1/turn", "turn", "36: 6/off 3/off").Follow().
		Says("and hit on 6").Omits("Choose another number.")
	u.Post("/school/reach/1/turn", "turn", "61: 7/1 7/6").Follow().Says("You did what the lesson asks")
	for _, l := range school.Lessons() {
		for step := 1; step <= school.Questions && l.Name != school.Pick; step++ {
			q := l.Question(step)
			i := slices.IndexFunc(q.Outcomes(), func(o school.Outcome) bool { return !q.PassedBy(o.Turn) })
			u.Post(paths.SchoolQuestion(l.Name, step)+"/turn", "turn", q.Outcomes()[i].Turn.String()).Follow().
				Says("They choose")
		}
	}
}

func TestADrillCountsOnlyIfItIsWonOnItsOwnTerms(t *testing.T) {
	u, c := sitetest.New(t).SignUp("ayse"), school.Chapters()[0]
	lost := beginDrill(u, c, "bot", "2", "rules", "v2")
	u.Post(lost + "/resign")
	again := u.Get(lost).Omits("You have passed").Says("Back to the school").Attribute("#onward [name=position]", "value")
	sitetest.Equal(t, "the next try", again, c.Drill.Position().String())
	for level, fields := range map[game.Level][]string{
		1: {"rules", "v2"},
		2: {"rules", "v1"},
		3: {"rules", "v2", "first", "them"},
		4: {"rules", "v2", "odds", "1", "giver", "them"},
	} {
		other := beginDrill(u, c, append(fields, "bot", level.String())...)
		resignedTo(u, other, level)
		u.Get(other).Omits("Back to the school")
	}
	sitetest.Equal(t, "before", passedAtSchool(u), "0/34")
	stronger := beginDrill(u, c, "bot", "3.3", "rules", "v2")
	resignedTo(u, stronger, 33)
	watcher := u.Site.SignUp("baris")
	watcher.Get(stronger)
	u.Get(stronger)
	sitetest.Equal(t, "after", passedAtSchool(u)+" "+passedAtSchool(watcher), "1/34 0/34")
}

func TestEachKindOfMistakeLeadsToALesson(t *testing.T) {
	u := sitetest.New(t).Visitor()
	for _, theme := range review.Themes() {
		u.Get(paths.ThemeLesson(theme)).Follow().Is(http.StatusOK).Says("Your turn")
	}
}

func TestATavlaPlayerSkipsWhatTheyKnowAndIsLedOnToTheSchool(t *testing.T) {
	u := sitetest.New(t).Visitor()
	u.Get(u.Get("/learn").Attribute("#knows-tavla", "href")).Says("tick off the 5 lessons")
	u.Post("/learn/tavla/skip").LeadsTo("/learn/1")
	u.Get("/learn").Omits("I know tavla")
	var way []string
	for _, turn := range [][2]string{
		{"1", "53: 13/5"}, {"2", "51: 18/13 6/5"}, {"7", "56: 13/8 10/4"}, {"9", "34: 2/off 1/off"},
	} {
		way = append(way, u.Post("/learn/"+turn[0]+"/turn", "turn", turn[1]).Follow().Attribute("[rel=next]", "href"))
	}
	sitetest.Equal(t, "the way", fmt.Sprint(way), "[/learn/2 /learn/7 /learn/9 /learn/10]")
	u.Get("/learn/10?number=5")
	last := u.Post("/learn/11/turn", "turn", "46: bar/21* 21/15").Follow()
	sitetest.Equal(t, "after the rules", last.Attribute("#to-school", "href"), "/school")
	sitetest.Equal(t, "the Learn tab", u.Get("/learn").Attribute("#next-stop", "href"), "/school/reach")
}
