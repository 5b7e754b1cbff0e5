package handlers

import (
	"errors"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"
)

var (
	errWholeNumber = errors.New("not a whole number")
	errSwitch      = errors.New("neither on nor off")
)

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

func requiredNumber(c echo.Context, field string) (int, error) {
	n, _ := optionalNumber(c, field)
	if n == nil {
		return 0, fieldError{errWholeNumber, field}
	}
	return *n, nil
}

// readSwitch reads a checkbox, and refuses a value that might have meant either.
func readSwitch(c echo.Context, field string) (bool, error) {
	switch c.FormValue(field) {
	case "on":
		return true, nil
	case "", "off", "0":
		return false, nil
	default:
		return false, fieldError{errSwitch, field}
	}
}
