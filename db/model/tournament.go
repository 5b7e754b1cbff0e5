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
	// Starts is the date that was set for the start, or zero. Zone is the one that it was given in.
	Starts time.Time
	Zone   Zone
	Repeat Repeat
	// Break is the time between two live rounds.
	Break time.Duration
	Band  Band
}

// Tournament is a tournament as a list shows it.
type Tournament struct {
	TournamentSetup
	ID    TournamentID
	Stage TournamentStage
	// Due is when the tournament starts by itself. After the start, it is when the present break ends. It may be zero.
	Due time.Time
	// Paused is set while no round is to begin.
	Paused bool
	// ReopensUntil is set once the tournament has finished. Until then, a forfeit can still be played again.
	ReopensUntil time.Time
	// Sequel is the tournament that repeats this one, once there is one.
	Sequel TournamentID
	// Organiser comes without a rating. It is the computer if BySite is set, which marks the site's monthly tournament.
	Organiser Person
	BySite    bool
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
	// Here is set before the start if they have checked in lately, and Latecomer if they joined after it.
	Here, Latecomer bool
	// Bot is set for a program, which is always taken to be there.
	Bot bool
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

// Joinable reports whether the tournament's stage lets a player join.
func (t Crosstable) Joinable() bool {
	return t.Stage == Gathering || t.Stage == Playing && t.Play.TakesLatecomers()
}

// LeftOut reports whether a player is missing the rounds to come, until they check in.
func (t Crosstable) LeftOut(seed tournament.Seed) bool {
	return t.Stage == Playing && t.Play.LeftOut[seed] && !t.Play.Left[seed] && len(t.Play.Rounds) < t.Length(t.Size)
}

// TournamentViewer is how someone who may see a tournament stands with it, and how far it has changed.
type TournamentViewer struct {
	// Player is zero for a visitor.
	Player account.ID
	// Revision differs whenever the Crosstable does, or a name or a record that is shown with it. It is the same
	// for all viewers.
	Revision string
	// Outsider is set if they are not in the tournament's club, and Manager if they can do what its organiser can.
	Outsider, Manager bool
	// Stranger is set if the tournament is a private club's, and only the key of that club's link has let them in.
	Stranger bool
	// Listed is set if anyone can join its club. Key is that of the club's link, for an admin and for whoever came
	// with it.
	Listed bool
	Key    string
	// Rating is theirs at the tournament's pace.
	Rating int
	// Unread is set if they have an unread notice about it.
	Unread bool
}
