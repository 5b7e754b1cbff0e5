// Package forms reads the fields of a form, and refuses those that are malformed.
package forms

import (
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine"
	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/failure"
)

var (
	errWholeNumber = problem.New(problem.Invalid, "whole_number", "not a whole number")
	errSwitch      = problem.New(problem.Invalid, "switch", "neither on nor off")
)

// ErrNotOffered refuses a value that is none of a field's choices.
var ErrNotOffered = problem.New(problem.Invalid, "not_offered", "not one of the choices")

// OptionalNumber is nil for a field that is absent or empty.
func OptionalNumber(c echo.Context, field string) (*int, error) {
	text := strings.TrimSpace(c.FormValue(field))
	if text == "" {
		return nil, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil {
		return nil, failure.WithDetail(errWholeNumber, field)
	}
	return &n, nil
}

// RequiredNumber is the number in a field, which must not be absent or empty.
func RequiredNumber(c echo.Context, field string) (int, error) {
	n, err := OptionalNumber(c, field)
	if err != nil {
		return 0, err
	}
	if n == nil {
		return 0, failure.WithDetail(errWholeNumber, field)
	}
	return *n, nil
}

// Switch reads a checkbox. It refuses any value that is not clearly on or off.
func Switch(c echo.Context, field string) (bool, error) {
	switch c.FormValue(field) {
	case "on":
		return true, nil
	case "", "off", "0":
		return false, nil
	default:
		return false, failure.WithDetail(errSwitch, field)
	}
}

// PairNumber reads a number from 1 to 6. For any other text it returns a number that the game will refuse as out of
// range.
func PairNumber(text string) engine.Number {
	number, _ := strconv.ParseUint(strings.TrimSpace(text), 10, 8)
	return engine.Number(number)
}
