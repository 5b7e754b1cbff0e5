package tournaments

import (
	"time"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/problem"
	"zarsiztavla/engine/tournament"
)

// These errors refuse one of a tournament's options.
var (
	ErrBreak = problem.New(problem.Invalid, "tournament_break", "a break lasts from 5 to 3600 seconds")
	ErrBand  = problem.New(problem.Invalid, "tournament_band",
		"the bounds of a band of ratings are at most 4000, and the lower comes first")
	ErrRepeat = problem.New(problem.Invalid, "tournament_repeat",
		"a tournament repeats weekly or monthly, and needs a date for its start to do so")
)

// checked validates all of a setup but its date, and returns it without what its format and its pace do not use.
func checked(typed model.TournamentSetup) (setup model.TournamentSetup, err error) {
	setup, terms := typed, typed.Terms
	if setup.Name, err = model.NewTitle(typed.Name); err != nil {
		return setup, err
	}
	if setup.Plan, err = typed.Checked(); err != nil {
		return setup, err
	}
	if terms.Ruleset != engine.Tournament || terms.IsLive() == (terms.Days != 0) {
		return setup, ErrTerms
	}
	if setup.AtOdds && (terms.Rated || setup.Club == "") {
		return setup, ErrOdds
	}
	if err := checkBreak(setup.Break); err != nil {
		return setup, err
	}
	if b := setup.Band; min(b.Min, b.Max) < 0 || max(b.Min, b.Max) > model.MaxBound || b.Max != 0 && b.Max < b.Min {
		return setup, ErrBand
	}
	repeats := setup.Repeat == model.Weekly || setup.Repeat == model.Monthly
	if setup.Repeat != model.Once && (!repeats || setup.Starts.IsZero()) {
		return setup, ErrRepeat
	}
	if !terms.IsLive() {
		setup.Break = model.UsualBreak
	} else if setup.Format == tournament.RoundRobin {
		setup.AtOnce = 1
	}
	if setup.Starts.IsZero() {
		setup.Zone = ""
	}
	return setup, nil
}

func checkBreak(length time.Duration) error {
	if length < model.MinBreak || length > model.MaxBreak {
		return ErrBreak
	}
	return nil
}

// setupRow is a setup as it is stored, with the time at which the tournament is next due.
func setupRow(id model.TournamentID, s model.TournamentSetup, due time.Time) query.SaveSetupParams {
	return query.SaveSetupParams{
		ID: id, Title: s.Name,
		Format: s.Format, Twice: s.Twice, AtOnce: s.AtOnce, SwissRounds: s.SwissRounds, Late: s.Late,
		ThirdPlace: s.ThirdPlace,
		Days:       s.Terms.Days, Rated: s.Terms.Rated, Points: s.Terms.Points,
		Base: s.Terms.Control.Base, Increment: s.Terms.Control.Increment, Bots: s.Bots, AtOdds: s.AtOdds,
		BreakSeconds: int64(s.Break / time.Second), MinRating: s.Band.Min, MaxRating: s.Band.Max,
		Repeats: s.Repeat, StartsAt: store.MillisOf(s.Starts), Zone: s.Zone, DueAt: store.MillisOf(due),
	}
}
