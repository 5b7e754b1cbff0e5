package study

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine"
	"zarsiztavla/engine/lesson"
	"zarsiztavla/engine/review"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/play"
	view "zarsiztavla/views/study"
	"zarsiztavla/views/ui"
)

// showsAnswer reports whether a request asks for the best turn.
func showsAnswer(c echo.Context) bool { return c.FormValue("show") == "answer" }

// posted reports whether an attempt was posted, and so is the reader's own. An attempt in a GET may come from anybody's
// link.
func posted(c echo.Context) bool { return c.Request().Method == http.MethodPost }

// exercise shows a position in which a turn is to be found, with the attempt that the request holds, if any.
// answer makes the page, and stores the attempt if it was posted.
func (s *server) exercise(c echo.Context, p engine.Position, answer func(view.Attempt) (ui.Page, error)) (err error) {
	attempt, typed := view.Attempt{Revealed: showsAnswer(c)}, c.FormValue("turn")
	if missed, err := p.ParseTurn(c.FormValue("missed")); err == nil {
		attempt.Missed = missed
	}
	if theme := review.Theme(c.FormValue("theme")); slices.Contains(review.Themes(), theme) {
		attempt.Among = theme
	}
	if typed != "" && !attempt.Revealed {
		if attempt.Played, err = p.ParseTurn(typed); err != nil {
			return s.RefuseAction(c, err, func(form play.Form) (ui.Page, error) {
				return answer(view.Attempt{Form: form.Turn, Missed: attempt.Missed, Among: attempt.Among})
			})
		}
	}
	if posted(c) && attempt.Played != (engine.Turn{}) {
		if err := s.KeepStreak(c); err != nil {
			return err
		}
	}
	page, err := answer(attempt)
	switch {
	case err != nil:
		return err
	case !posted(c) || request.FromHTMX(c):
		return s.Show(c, page)
	default:
		return web.Redirect(c, request.ReturnPath(c)+"?"+attempt.Query())
	}
}

// lesson shows a lesson by its number, or else the first that the reader has yet to pass.
func (s *server) lesson(c echo.Context) error {
	next, _ := view.NextLesson(request.Progress(c))
	number, _ := strconv.Atoi(cmp.Or(c.Param("lesson"), strconv.Itoa(int(next))))
	topic := lesson.Topic(number)
	if !topic.Valid() {
		return echo.ErrNotFound
	}
	passed := account.Progress{Lessons: 1 << topic}
	if topic == lesson.OpeningPick && !posted(c) {
		pick := forms.PairNumber(c.QueryParam("number"))
		if pick.Valid() && pick != lesson.OpponentsPick {
			if err := errors.Join(s.AddProgress(c, passed), s.KeepStreak(c)); err != nil {
				return err
			}
		}
		return s.Show(c, view.PickLesson(pick))
	}
	return s.exercise(c, topic.Position(), func(a view.Attempt) (_ ui.Page, err error) {
		if posted(c) && a.Played != (engine.Turn{}) && topic.PassedBy(a.Played) {
			err = s.AddProgress(c, passed)
		}
		return view.Lesson(topic, a), err
	})
}
