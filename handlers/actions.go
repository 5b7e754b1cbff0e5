package handlers

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/views"
)

var errWholeNumber = errors.New("not a whole number")

// act is the way that every action on a game takes.
func (s *server) act(read func(echo.Context) (match.Action, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		id := match.ID(c.Param("id"))
		action, err := read(c)
		if err == nil {
			err = s.db.Act(c.Request().Context(), id, playerOf(c).ID, action)
		}
		switch {
		case err != nil:
			return s.refuseAction(c, err, func(form views.Form) (views.Page, error) { return s.gamePage(c, form) })
		case fromHTMX(c):
			return s.game(c)
		default:
			return redirect(c, views.GamePath(id))
		}
	}
}

// refuseAction shows the board as it now stands, with the reason or a question.
func (s *server) refuseAction(c echo.Context, refusal error, again func(views.Form) (views.Page, error)) error {
	status, reason := explain(c, refusal)
	form := views.Form{Problem: reason}
	if question, ok := errors.AsType[*match.WouldDraw](refusal); ok {
		status, form = http.StatusUnprocessableEntity, views.Form{WouldDraw: question}
	} else if status == http.StatusUnprocessableEntity {
		form.Typed = c.FormValue("turn")
	} else if status != http.StatusConflict {
		return refusal
	}
	page, err := again(form)
	if err != nil {
		return err
	}
	return s.render(c, status, page)
}

func readPick(c echo.Context) (match.Action, error) {
	round, err := optionalNumber(c, "round")
	return match.Pick{Number: readNumber(c.FormValue("number")), Round: round}, err
}

// readNumber takes what is no number at all as out of range, and match says so.
func readNumber(text string) engine.Number {
	number, _ := strconv.ParseUint(strings.TrimSpace(text), 10, 8)
	return engine.Number(number)
}

func readPlay(c echo.Context) (match.Action, error) {
	ply, err := optionalNumber(c, "ply")
	if ply == nil || err != nil {
		return nil, fieldError{errWholeNumber, "ply"}
	}
	rev, err := optionalNumber(c, "rev")
	return match.Play{Turn: c.FormValue("turn"), Ply: *ply, Rev: rev, Wary: c.FormValue("wary") == "on"}, err
}

func readAcceptDraw(c echo.Context) (match.Action, error) {
	rev, err := optionalNumber(c, "rev")
	return match.AcceptDraw{Rev: rev}, err
}

// always reads an action that has no fields.
func always(action match.Action) func(echo.Context) (match.Action, error) {
	return func(echo.Context) (match.Action, error) { return action, nil }
}

// optionalNumber is nil for a field that is absent or empty.
func optionalNumber(c echo.Context, field string) (*int, error) {
	text := strings.TrimSpace(c.FormValue(field))
	if text == "" {
		return nil, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil {
		return nil, fieldError{errWholeNumber, field}
	}
	return &n, nil
}
