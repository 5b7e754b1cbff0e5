package model

import (
	"time"

	"zarsiztavla/engine/game"
	"zarsiztavla/engine/tournament"
)

// TournamentID names a tournament. It is URL-safe and cannot be guessed.
type TournamentID game.CompetitionID

// TournamentStage is how far a tournament has come.
type TournamentStage string

// The stages.
const (
	Gathering TournamentStage = "open"
	Playing   TournamentStage = "playing"
	Finished  TournamentStage = "finished"
	Cancelled TournamentStage = "cancelled"
)

// Over reports whether nothing more can happen.
func (s TournamentStage) Over() bool { return s == Finished || s == Cancelled }

// TournamentSetup is what an organiser chooses.
type TournamentSetup struct {
	tournament.Plan
	Name  string
	Terms game.Terms
	// Club is empty unless the tournament is for one's members.
	Club ClubID
	// Bots is set if they may join.
	Bots bool
	// Due is when it starts by itself or, once it has, when its break ends. It may be zero.
	Due time.Time
}

// Tournament is a tournament as a list shows it.
type Tournament struct {
	TournamentSetup
	ID    TournamentID
	Stage TournamentStage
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

// EntryStatus is how a player stands with a tournament. It is empty for someone who has not joined.
type EntryStatus string

// The entries. Someone who is Removed cannot join again.
const (
	Entered EntryStatus = "in"
	Left    EntryStatus = "left"
	Removed EntryStatus = "removed"
)

// Entrant is one of a tournament's players.
type Entrant struct {
	Person
	Entry EntryStatus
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
	Games [][][]game.ID
	// Entry is the viewer's. Outsider is set if they are not in the tournament's club, and Manager if they
	// can start it, remove a player, set a last day and cancel.
	Entry             EntryStatus
	Outsider, Manager bool
}
