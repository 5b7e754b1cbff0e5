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
			return s.refuseAction(c, err)
		case fromHTMX(c):
			return s.game(c)
		default:
			return redirect(c, views.GamePath(id))
		}
	}
}

// refuseAction shows the game as it now stands, with the reason.
func (s *server) refuseAction(c echo.Context, refusal error) error {
	status, reason := explain(c, refusal)
	form := views.Form{Problem: reason}
	if status == http.StatusUnprocessableEntity {
		form.Typed = c.FormValue("turn")
	} else if status != http.StatusConflict {
		return refusal
	}
	page, err := s.gamePage(c, form)
	if err != nil {
		return err
	}
	return s.render(c, status, page)
}

func readPick(c echo.Context) (match.Action, error) {
	// What is no number at all is out of range too, and match says so in its turn.
	number, _ := strconv.ParseUint(strings.TrimSpace(c.FormValue("number")), 10, 8)
	round, err := optionalNumber(c, "round")
	return match.Pick{Number: engine.Number(number), Round: round}, err
}

func readPlay(c echo.Context) (match.Action, error) {
	ply, err := optionalNumber(c, "ply")
	if ply == nil || err != nil {
		return nil, fieldError{errWholeNumber, "ply"}
	}
	rev, err := optionalNumber(c, "rev")
	return match.Play{Turn: c.FormValue("turn"), Ply: *ply, Rev: rev}, err
}

func readResign(echo.Context) (match.Action, error) { return match.Resign{}, nil }

func readAbort(echo.Context) (match.Action, error) { return match.Abort{}, nil }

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
