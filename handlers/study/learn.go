package study

import (
	"slices"

	"github.com/labstack/echo/v4"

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
