package account

import (
	"time"

	"zarsiztavla/engine/problem"
)

// VacationDays is the allowance for each calendar year, in UTC.
const VacationDays = 30

const day = 24 * time.Hour

// These errors say why a vacation can be refused.
var (
	ErrVacationDays = problem.New(problem.Invalid, "vacation_days",
		"a vacation is from 1 day to as many as you have left")
	ErrAway = problem.New(problem.Invalid, "away", "you are on vacation already")
)

// Vacation is a player's latest vacation, and their allowance.
type Vacation struct {
	Until time.Time
	// Taken counts the days booked in Year.
	Year, Taken int
}

// Left is how many days can still be booked.
func (v Vacation) Left(now time.Time) int {
	if v.Year != now.UTC().Year() {
		return VacationDays
	}
	return VacationDays - v.Taken
}

// Begin books some days from now. The vacation ends by itself.
func (v Vacation) Begin(now time.Time, days int) (Vacation, error) {
	switch {
	case v.Until.After(now):
		return v, ErrAway
	case days < 1 || days > v.Left(now):
		return v, ErrVacationDays
	}
	return Vacation{now.Add(time.Duration(days) * day), now.UTC().Year(), VacationDays - v.Left(now) + days}, nil
}

// End ends the vacation early. A day that was begun is spent, and the rest are returned.
func (v Vacation) End(now time.Time) Vacation {
	if !v.Until.After(now) {
		return v
	}
	unbegun := int((v.Until.Sub(now) - 1) / day)
	return Vacation{now, v.Year, max(0, v.Taken-unbegun)}
}
