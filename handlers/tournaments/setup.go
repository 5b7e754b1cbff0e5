package tournaments

import (
	"cmp"
	"net/url"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/tournament"
	"zarsiztavla/handlers/forms"
)

// readSetup reads every field even if one is refused, so that the form can be shown again as it was filled in.
func readSetup(c echo.Context) (setup model.TournamentSetup, _ error) {
	setup.Name, setup.Club = c.FormValue("name"), model.ClubID(c.FormValue("club"))
	setup.Repeat, setup.Zone = model.Repeat(c.FormValue("repeat")), forms.ZoneName(c)
	terms, rulesErr := game.ParseTerms(cmp.Or(c.FormValue("rules"), engine.Tournament.String()), c.FormValue("points"))
	var planErr, paceErr, botsErr, oddsErr, startErr, breakErr, minErr, maxErr error
	setup.Plan, planErr = readPlan(c)
	setup.Terms, paceErr = forms.Pace(c, terms)
	setup.Bots, botsErr = forms.Switch(c, "bots")
	setup.AtOdds, oddsErr = forms.Switch(c, "odds")
	setup.Starts, _, startErr = forms.Date(c, "starts")
	setup.Break, breakErr = readBreak(c)
	setup.Band.Min, minErr = numberOr(c, "min_rating", 0)
	setup.Band.Max, maxErr = numberOr(c, "max_rating", 0)
	return setup, cmp.Or(rulesErr, paceErr, botsErr, oddsErr, startErr, planErr, breakErr, minErr, maxErr)
}

func readPlan(c echo.Context) (plan tournament.Plan, _ error) {
	plan.Format = tournament.Format(c.FormValue("format"))
	var twiceErr, lateErr, thirdErr, roundsErr, atOnceErr error
	plan.Twice, twiceErr = forms.Switch(c, "twice")
	plan.Late, lateErr = forms.Switch(c, "late")
	plan.ThirdPlace, thirdErr = forms.Switch(c, "third_place")
	plan.SwissRounds, roundsErr = numberOr(c, "rounds", 0)
	plan.AtOnce, atOnceErr = numberOr(c, "at_once", 0)
	return plan, cmp.Or(twiceErr, lateErr, thirdErr, roundsErr, atOnceErr)
}

// readBreak reads the field "break", in seconds. A count that would overflow stays too long.
func readBreak(c echo.Context) (time.Duration, error) {
	seconds, err := numberOr(c, "break", int(model.UsualBreak/time.Second))
	return time.Duration(min(max(seconds, 0), int(game.Day/time.Second))) * time.Second, err
}

// numberOr reads a number, or gives the usual one if the field is empty or is refused.
func numberOr(c echo.Context, field string, usual int) (int, error) {
	number, err := forms.OptionalNumber(c, field)
	if number == nil {
		return usual, err
	}
	return *number, nil
}

// fieldsOf is the form from which readSetup would read a setup.
func fieldsOf(s model.TournamentSetup) url.Values {
	fields := url.Values{
		"name": {s.Name}, "club": {string(s.Club)}, "format": {string(s.Format)}, "points": {s.Terms.Points.String()},
		"rounds": {strconv.Itoa(s.SwissRounds)}, "at_once": {strconv.Itoa(s.AtOnce)},
		"break": {strconv.Itoa(int(s.Break / time.Second))}, "repeat": {string(s.Repeat)}, "zone": {string(s.Zone)},
		"min_rating": {strconv.Itoa(s.Band.Min)}, "max_rating": {strconv.Itoa(s.Band.Max)},
	}
	for field, on := range map[string]bool{
		"rated": s.Terms.Rated, "twice": s.Twice, "late": s.Late, "third_place": s.ThirdPlace, "bots": s.Bots,
		"odds": s.AtOdds,
	} {
		if on {
			fields.Set(field, "on")
		}
	}
	if s.Terms.IsLive() {
		fields.Set("clock", s.Terms.Control.String())
	} else {
		fields.Set("days", strconv.Itoa(int(s.Terms.Days)))
	}
	if !s.Starts.IsZero() {
		fields.Set("starts", s.Starts.Format(time.RFC3339Nano))
	}
	return fields
}
