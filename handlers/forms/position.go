package forms

import (
	"cmp"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

var errFirst = problem.New(problem.Invalid, "first", "first is me or them, and goes with a position")

var typedPosition = strings.NewReplacer(" ", "+", "-", "+", "_", "/")

// Position reads a position. It also accepts base64url, and a space where a URL has turned a + into one.
func Position(text string) (engine.Position, error) {
	id, pair, _ := strings.Cut(text, ":")
	id = typedPosition.Replace(strings.TrimSpace(id))
	pair = strings.NewReplacer(" ", "", "-", "").Replace(pair)
	return engine.ParsePosition(id + ":" + pair)
}

// PlayablePosition reads a position as people type it, and refuses one with nothing left to play.
func PlayablePosition(text string) (engine.Position, error) {
	p, err := Position(text)
	if err != nil {
		return p, err
	}
	if p.Over() {
		return p, errNothingToPlay
	}
	return p, nil
}

var errNothingToPlay = problem.New(problem.Invalid, "nothing_to_play", "the position has nothing to play")

// Setup adds to some terms the fields position and first. Whoever sends the form is the Challenger.
// It returns what it could read even with an error, so that the form can be shown again as it was filled in.
func Setup(c echo.Context, terms game.Terms) (game.Terms, error) {
	typed, first := c.FormValue("position"), game.Challenger
	given := strings.TrimSpace(typed) != ""
	var firstErr error
	if who := strings.TrimSpace(c.FormValue("first")); who == "them" && given {
		first = game.Accepter
	} else if who != "" && who != "me" {
		firstErr = errFirst
	}
	if !given {
		return terms, firstErr
	}
	p, err := PlayablePosition(typed)
	if err != nil {
		return terms, err
	}
	terms.Setup = game.Setup{Position: p, First: first}
	return terms, cmp.Or(firstErr, terms.CheckSetup())
}
