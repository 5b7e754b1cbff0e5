package handlers

import (
	"cmp"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine"
	"zarsiztavla/views"
)

// lesson shows a lesson, and judges the turn that the request holds, if any.
func (s *server) lesson(c echo.Context) error {
	lesson, found := views.LessonNamed(cmp.Or(c.Param("lesson"), "1"))
	if !found {
		return echo.ErrNotFound
	}
	var played engine.Turn
	if typed := c.FormValue("turn"); typed != "" {
		var err error
		if played, err = lesson.Position.ParseTurn(typed); err != nil {
			return s.refuseAction(c, err, func(form views.Form) (views.Page, error) { return lesson.Page(engine.Turn{}, form), nil })
		}
	}
	if c.Request().Method == http.MethodPost && !fromHTMX(c) {
		return redirect(c, returnPath(c)+"?turn="+url.QueryEscape(c.FormValue("turn")))
	}
	return s.show(c, lesson.Page(played, views.Form{}))
}
