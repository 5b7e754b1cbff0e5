package forms

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

var (
	errClockAndDays = problem.New(problem.Invalid, "clock_and_days", "both a live clock and days")
	errRatedNoClock = problem.New(problem.Invalid, "rated_no_clock", "a rated game needs a clock")
)

// Pace adds to some terms the days or the live clock, and whether the game is rated.
// It reads every field even if one is refused, so that the form can be shown again as it was filled in.
func Pace(c echo.Context, terms game.Terms) (game.Terms, error) {
	var daysErr, clockErr, ratedErr error
	terms.Days, daysErr = game.ParseDays(c.FormValue("days"))
	terms.Control, clockErr = game.ParseTimeControl(c.FormValue("clock"))
	terms.Rated, ratedErr = Switch(c, "rated")
	if terms.IsLive() && terms.Days != 0 {
		terms.Days, clockErr = 0, errClockAndDays
	}
	// The site's own forms do not allow a rated game with no time limit. The script prevents it, and this check covers a
	// browser without script. A program may still ask for one.
	if terms.Rated && !terms.IsLive() && terms.Days == 0 && c.FormValue("rated_needs_clock") == "on" {
		ratedErr = errRatedNoClock
	}
	return terms, cmp.Or(daysErr, clockErr, ratedErr)
}
