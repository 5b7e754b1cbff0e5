package web

import (
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
)

var (
	errZone   = Invalid("error.zone")
	errMoment = Invalid("error.moment")
)

// Zone is the field "zone": a name such as Europe/Berlin, or a count of minutes ahead of UTC.
func Zone(c echo.Context) (*time.Location, error) {
	text := strings.TrimSpace(c.FormValue("zone"))
	if minutes, err := strconv.Atoi(text); err == nil {
		return time.FixedZone(text, minutes*60), nil
	}
	zone, err := time.LoadLocation(text)
	if err != nil {
		return nil, WithDetail(errZone, text)
	}
	return zone, nil
}

// DateField reads a date in the Zone, with or without its time. It is zero for an empty field.
func DateField(c echo.Context, field string) (at time.Time, wholeDay bool, _ error) {
	text := strings.TrimSpace(c.FormValue(field))
	zone, err := Zone(c)
	if err != nil || text == "" {
		return at, false, err
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04", "2006-01-02T15:04:05", "2006-01-02 15:04", time.DateTime, time.DateOnly} {
		if at, err := time.ParseInLocation(layout, text, zone); err == nil {
			return at, layout == time.DateOnly, nil
		}
	}
	return at, false, WithDetail(errMoment, text)
}
