package web

import (
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

var (
	errWholeNumber = Invalid("error.whole_number")
	errSwitch      = Invalid("error.switch")
)

// ErrNotOffered refuses a value that is none of a field's choices.
var ErrNotOffered = Invalid("error.not_offered")

// OptionalNumber is nil for a field that is absent or empty.
func OptionalNumber(c echo.Context, field string) (*int, error) {
	text := strings.TrimSpace(c.FormValue(field))
	if text == "" {
		return nil, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil {
		return nil, WithDetail(errWholeNumber, field)
	}
	return &n, nil
}

// RequiredNumber refuses a field that is absent too.
func RequiredNumber(c echo.Context, field string) (int, error) {
	n, _ := OptionalNumber(c, field)
	if n == nil {
		return 0, WithDetail(errWholeNumber, field)
	}
	return *n, nil
}

// Switch reads a checkbox, and refuses a value that might have meant either.
func Switch(c echo.Context, field string) (bool, error) {
	switch c.FormValue(field) {
	case "on":
		return true, nil
	case "", "off", "0":
		return false, nil
	default:
		return false, WithDetail(errSwitch, field)
	}
}

// PairNumber takes what is no number at all as out of range, and match says so.
func PairNumber(text string) engine.Number {
	number, _ := strconv.ParseUint(strings.TrimSpace(text), 10, 8)
	return engine.Number(number)
}

// GameID is the one in the path.
func GameID(c echo.Context) game.ID { return game.ID(c.Param("id")) }
