package model

import (
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/tournament"
)

// TournamentID names a tournament. It is URL-safe and cannot be guessed.
type TournamentID game.CompetitionID

// TournamentStage is how far a tournament has come.
type TournamentStage string

// These are the stages.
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
	// Club is set if the tournament is only for the members of that club.
	Club ClubID
	// Bots is set if bots may join.
	Bots bool
	// AtOdds is set if each pairing is played at the odds that its players' ratings give.
	AtOdds bool
	// Due is when the tournament starts by itself. After the start, it is when the present break ends. It may be zero.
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
	// Size is the number of entrants. After the start it includes those who have left.
	Size int
	// Deadline is when its last day ends, or zero.
	Deadline time.Time
	// EarlyScoring is set for a tournament that finished under the earlier rules, by which every bye scored a point and
	// added nothing to a tie-break.
	EarlyScoring bool
	// Annulled has the same meaning as Entrant.Annulled. It is filled in only when listing the tournaments that a player
	// has won.
	Annulled bool
}

// EntryStatus is how a player stands with a tournament. It is empty for someone who has not joined.
type EntryStatus string

// These are the entries. Someone who is Removed cannot join again.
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

// Crosstable is the whole of a tournament, and the same for all who may see it.
type Crosstable struct {
	Tournament
	// Entrants is in order of seed. Before the start it is in order of rating.
	Entrants []Entrant
	Play     tournament.Tournament
	// Standings is the one table that every view shows. Once the tournament has finished, it and
	// the Winners are as they were then.
	Standings []tournament.Standing
	Winners   []tournament.Seed
	// Held is set while the next round waits for a player who is in another live game.
	Held bool
	// Games holds the IDs of each pairing's games, indexed by round and then by board, oldest first.
	Games [][][]game.ID
	// Entries also has those who were removed before the start.
	Entries map[account.ID]EntryStatus
}

// TournamentViewer is how someone who may see a tournament stands with it, and how far it has changed.
type TournamentViewer struct {
	// Player is zero for a visitor.
	Player account.ID
	// Revision differs whenever the Crosstable does, or a name or a record that is shown with it. It is the same
	// for all viewers.
	Revision string
	// Outsider is set if they are not in the tournament's club, and Manager if they can start it, remove a player,
	// set a last day and cancel.
	Outsider, Manager bool
	// Unread is set if they have an unread notice about it.
	Unread bool
}
