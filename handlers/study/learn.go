package study

import (
	"slices"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/lesson"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/study"
)

// learn shows the Learn tab. A request with one of a lesson's fields is an attempt at the next lesson.
func (s *server) learn(c echo.Context) error {
	if slices.ContainsFunc([]string{"turn", "number", "show"}, c.QueryParams().Has) {
		return s.lesson(c)
	}
	achieved, err := s.Achievements(c)
	if err != nil {
		return err
	}
	return s.Show(c, view.Learn(achieved))
}

func (s *server) lessons(c echo.Context) error { return s.Show(c, view.Lessons()) }

func (s *server) differences(c echo.Context) error { return s.Show(c, view.Differences()) }

// skipKnown passes the lessons that a tavla player has no need of, and leads to the first that is left.
func (s *server) skipKnown(c echo.Context) error {
	var known account.Progress
	for _, topic := range lesson.AsInTavla() {
		known.Lessons |= 1 << topic
	}
	if err := s.AddProgress(c, known); err != nil {
		return err
	}
	return web.Redirect(c, view.StartPath(request.Progress(c)))
}
