package handlers

import (
	"cmp"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine"
	"zarsiztavla/engine/lesson"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/views"
)

// exercise shows a position in which a turn is to be found, with the turn that the
// request holds, if any. Nothing is stored.
func (s *server) exercise(c echo.Context, p engine.Position, draw func(views.Attempt) (views.Page, error)) (err error) {
	attempt, typed := views.Attempt{Revealed: showsAnswer(c)}, c.FormValue("turn")
	if typed != "" {
		if attempt.Played, err = p.ParseTurn(typed); err != nil {
			return s.refuseAction(c, err, func(form views.Form) (views.Page, error) { return draw(views.Attempt{Form: form}) })
		}
	}
	if c.Request().Method == http.MethodPost && !fromHTMX(c) {
		return redirect(c, returnPath(c)+"?turn="+url.QueryEscape(typed))
	}
	page, err := draw(attempt)
	if err != nil {
		return err
	}
	return s.show(c, page)
}

func (s *server) lesson(c echo.Context) error {
	number, _ := strconv.Atoi(cmp.Or(c.Param("lesson"), "1"))
	topic := lesson.Topic(number)
	if !topic.Valid() {
		return echo.ErrNotFound
	}
	if topic == lesson.OpeningPick && c.Request().Method != http.MethodPost {
		return s.show(c, views.PickLesson(readNumber(c.QueryParam("number"))))
	}
	return s.exercise(c, topic.Position(), func(a views.Attempt) (views.Page, error) { return views.Lesson(topic, a.Played, a.Form), nil })
}

// puzzle shows the one of the day, or one by its number. A grade leads to any of its own.
func (s *server) puzzle(c echo.Context) error {
	if graded := puzzle.Grade(c.Param("puzzle")).Numbers(); len(graded) > 0 {
		return redirect(c, views.PuzzlePath(graded[rand.IntN(len(graded))]))
	}
	number, _ := strconv.Atoi(cmp.Or(c.Param("puzzle"), strconv.Itoa(int(puzzle.Daily(s.now())))))
	n := puzzle.Number(number)
	if !n.Valid() {
		return echo.ErrNotFound
	}
	return s.exercise(c, n.Puzzle().Position, func(a views.Attempt) (views.Page, error) { return views.Puzzle(n, a, s.frame(c)), nil })
}
