package handlers

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine"
	"zarsiztavla/engine/lesson"
	"zarsiztavla/views"
)

// lesson shows a lesson, and judges the turn that the request holds, if any.
func (s *server) lesson(c echo.Context) error {
	number, _ := strconv.Atoi(cmp.Or(c.Param("lesson"), "1"))
	topic := lesson.Topic(number)
	if !topic.Valid() {
		return echo.ErrNotFound
	}
	var played engine.Turn
	if typed := c.FormValue("turn"); typed != "" {
		var err error
		if played, err = topic.Position().ParseTurn(typed); err != nil {
			return s.refuseAction(c, err, func(form views.Form) (views.Page, error) { return views.Lesson(topic, engine.Turn{}, form), nil })
		}
	}
	if c.Request().Method == http.MethodPost && !fromHTMX(c) {
		return redirect(c, returnPath(c)+"?turn="+url.QueryEscape(c.FormValue("turn")))
	}
	return s.show(c, views.Lesson(topic, played, views.Form{}))
}
