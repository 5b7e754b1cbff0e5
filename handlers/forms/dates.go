package forms

import (
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/failure"
)

var (
	errZone   = problem.New(problem.Invalid, "zone", "no such time zone")
	errMoment = problem.New(problem.Invalid, "moment", "not a date")
)

// Zone is the field "zone": a name such as Europe/Berlin, or a count of minutes ahead of UTC.
func Zone(c echo.Context) (*time.Location, error) {
	zone, err := ZoneName(c).Location()
	if err != nil {
		return nil, failure.WithDetail(errZone, string(ZoneName(c)))
	}
	return zone, nil
}

// ZoneName is the field "zone" as it was sent.
func ZoneName(c echo.Context) model.Zone { return model.Zone(strings.TrimSpace(c.FormValue("zone"))) }

var dateLayouts = []string{
	time.RFC3339, "2006-01-02T15:04", "2006-01-02T15:04:05", "2006-01-02 15:04", time.DateTime, time.DateOnly,
}

// Date reads a date in the Zone, with or without its time. It is zero for an empty field.
func Date(c echo.Context, field string) (at time.Time, wholeDay bool, _ error) {
	zone, err := Zone(c)
	if err != nil {
		return time.Time{}, false, err
	}
	text := strings.TrimSpace(c.FormValue(field))
	if text == "" {
		return time.Time{}, false, nil
	}
	for _, layout := range dateLayouts {
		if at, err := time.ParseInLocation(layout, text, zone); err == nil {
			return at, layout == time.DateOnly, nil
		}
	}
	return time.Time{}, false, failure.WithDetail(errMoment, text)
}
