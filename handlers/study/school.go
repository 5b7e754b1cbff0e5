package study

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine"
	"zarsiztavla/engine/principle"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/school"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/study"
	"zarsiztavla/views/ui"
)

func (s *server) schoolRoutes(r route.Router) {
	r.Page("/school", s.school, route.Anyone)
	r.Page("/school/themes/:theme", s.themeLesson, route.Anyone)
	r.Page("/school/drills/:chapter", s.drill, route.Anyone)
	r.Page("/school/:principle", s.schoolLesson, route.Anyone)
	r.Page("/school/:principle/:step", s.schoolQuestion, route.Anyone)
	r.POST("/school/:principle/:step/turn", s.schoolQuestion, route.Anyone.EvenSuspended())
}

func (s *server) school(c echo.Context) error { return s.Show(c, view.School()) }

func (s *server) themeLesson(c echo.Context) error {
	name, found := school.OnTheme(review.Theme(c.Param("theme")))
	if !found {
		return echo.ErrNotFound
	}
	return web.Redirect(c, paths.SchoolLesson(name))
}

func (s *server) drill(c echo.Context) error {
	chapter, found := school.ChapterNamed(school.ChapterName(c.Param("chapter")))
	if !found {
		return echo.ErrNotFound
	}
	return s.Show(c, view.Drill(chapter))
}

func (s *server) schoolLesson(c echo.Context) error {
	l, found := school.LessonNamed(principle.Name(c.Param("principle")))
	if !found {
		return echo.ErrNotFound
	}
	return s.Show(c, view.SchoolLesson(l))
}

// schoolQuestion shows one of a lesson's questions. A right answer to the last one passes the lesson.
func (s *server) schoolQuestion(c echo.Context) error {
	l, found := school.LessonNamed(principle.Name(c.Param("principle")))
	step, err := strconv.Atoi(c.Param("step"))
	if !found || err != nil || step < 1 || step > school.Questions {
		return echo.ErrNotFound
	}
	if l.Name == school.Pick {
		return s.pickQuestion(c, l, step)
	}
	q := l.Question(step)
	return s.exercise(c, q.Position, func(a view.Attempt) (_ ui.Page, err error) {
		if posted(c) && step == school.Questions && a.Played != (engine.Turn{}) && q.PassedBy(a.Played) {
			err = s.AddProgress(c, account.Progress{School: l.ID.Bit()})
		}
		return view.SchoolQuestion(l, step, a), err
	})
}

// pickQuestion takes a number in the place of a turn. One that cannot be picked leaves the question open.
func (s *server) pickQuestion(c echo.Context, l school.Lesson, step int) error {
	q, own := school.PickAt(step), forms.PairNumber(c.FormValue("number"))
	if !own.Valid() || own == q.Theirs {
		return s.Show(c, view.PickQuestion(l, step, 0))
	}
	if !posted(c) {
		return s.Show(c, view.PickQuestion(l, step, own))
	}
	if err := s.KeepStreak(c); err != nil {
		return err
	}
	if step == school.Questions && q.PassedBy(own) {
		if err := s.AddProgress(c, account.Progress{School: l.ID.Bit()}); err != nil {
			return err
		}
	}
	return web.Redirect(c, paths.SchoolQuestion(l.Name, step)+"?number="+own.String())
}
