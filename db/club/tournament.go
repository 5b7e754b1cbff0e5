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
	// Bots is set if they may join.
	Bots bool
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
	// EarlyScoring is set if it finished while every bye scored a point and added nothing to a tie-break.
	EarlyScoring bool
	// Annulled is set only in a list of those that a player has won, and is as in their Entrant.
	Annulled bool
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
	// Annulled is set if a moderator has annulled their games from a time when they played in the tournament.
	Annulled bool
}

// Crosstable is the whole of a tournament.
type Crosstable struct {
	Tournament
	// Entrants is by seed, and before the start by rating.
	Entrants []Entrant
	Play     tournament.Tournament
	// Standings is the one table that every view shows. Once the tournament has finished, it and
	// the Winners are as they were then.
	Standings []tournament.Standing
	Winners   []tournament.Seed
	// Held is set while the next round waits for a player who is in another live game.
	Held bool
	// Games has those of each of Play's pairings, oldest first.
	Games [][][]match.ID
	// Entry is the viewer's. Outsider is set if they are not in the tournament's club, and Manager if they
	// can start it, remove a player, set a last day and cancel.
	Entry             Entry
	Outsider, Manager bool
}
