package club

import (
	"time"

	"zarsiztavla/engine/match"
	"zarsiztavla/engine/tournament"
)

// TournamentID names a tournament. It is URL-safe and cannot be guessed.
type TournamentID match.EventID

// Stage is how far a tournament has come.
type Stage string

// The stages.
const (
	Gathering Stage = "open"
	Playing   Stage = "playing"
	Finished  Stage = "finished"
	Cancelled Stage = "cancelled"
)

// Over reports whether nothing more can happen.
func (s Stage) Over() bool { return s == Finished || s == Cancelled }

// Setup is what an organiser chooses.
type Setup struct {
	tournament.Plan
	Name  string
	Terms match.Terms
	// Club is empty unless the tournament is for one's members.
	Club ID
	// Due is when it starts by itself or, once it has, when its break ends. It may be zero.
	Due time.Time
}

// Tournament is one as a list shows it.
type Tournament struct {
	Setup
	ID    TournamentID
	Stage Stage
	// Organiser comes without a rating.
	Organiser Person
	ClubName  string
	// Size counts those who are in, or were at the start.
	Size int
	// Deadline is when its last day ends, or zero.
	Deadline time.Time
}

// Entry is how a player stands with a tournament. It is empty for someone who has not joined.
type Entry string

// The entries. Someone who is Removed cannot join again.
const (
	Entered Entry = "in"
	Left    Entry = "left"
	Removed Entry = "removed"
)

// Entrant is one of a tournament's players.
type Entrant struct {
	Person
	Entry Entry
}

// Crosstable is the whole of a tournament.
type Crosstable struct {
	Tournament
	// Entrants is by seed, and before the start by rating.
	Entrants []Entrant
	Play     tournament.Tournament
	// Games has those of each of Play's pairings, oldest first.
	Games [][][]match.ID
	// Entry is the viewer's. Outsider is set if they are not in the tournament's club, and Manager if they
	// can remove a player, set a last day and cancel.
	Entry             Entry
	Outsider, Manager bool
}
