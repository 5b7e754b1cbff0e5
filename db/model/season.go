package model

import "time"

// Band is the ratings with which a player can join a tournament. A bound of zero is none.
type Band struct{ Min, Max int }

// MaxBound is the highest bound that a Band can have.
const MaxBound = 4000

// Holds reports whether a rating is in the band, whose bounds are part of it.
func (b Band) Holds(rating int) bool {
	return (b.Min == 0 || rating >= b.Min) && (b.Max == 0 || rating <= b.Max)
}

// Repeat is how often a tournament is held again.
type Repeat string

// These are the choices, as forms and the API spell them.
const (
	Once    Repeat = ""
	Weekly  Repeat = "weekly"
	Monthly Repeat = "monthly"
)

// After returns the start that follows one, at the same time of day in its zone. A monthly tournament keeps its weekday
// and its week of the month, so the second Tuesday stays that. A fifth becomes the fourth.
func (r Repeat) After(start time.Time) time.Time {
	if r == Weekly {
		return start.AddDate(0, 0, 7)
	}
	week := min((start.Day()-1)/7, 3)
	next := start.AddDate(0, 0, 7)
	for next.Month() == start.Month() || (next.Day()-1)/7 != week {
		next = next.AddDate(0, 0, 7)
	}
	return next
}

// These are the usual break between two live rounds, and the shortest and the longest that an organiser can choose.
const (
	UsualBreak = 20 * time.Second
	MinBreak   = 5 * time.Second
	MaxBreak   = time.Hour
)

// CheckInLife is the least time for which a check-in holds. It lapses, so that yesterday's says nothing of tonight.
const CheckInLife = 2 * time.Hour
