package model

import (
	"time"

	"zarsiztavla/engine/game"
)

// ChallengeID names a challenge. It is URL-safe and cannot be guessed.
type ChallengeID string

// ChallengeStatus is what has become of a challenge.
type ChallengeStatus string

// The statuses; only an open challenge can change.
const (
	Open      ChallengeStatus = "open"
	Accepted  ChallengeStatus = "accepted"
	Declined  ChallengeStatus = "declined"
	Withdrawn ChallengeStatus = "withdrawn"
	Expired   ChallengeStatus = "expired"
	// Void is the status of a challenge whose opponent has been deleted, or has blocked the challenger.
	Void ChallengeStatus = "void"
)

// Challenge is an invitation to a game.
type Challenge struct {
	game.Terms
	ID     ChallengeID
	Status ChallengeStatus
	// Opponent is zero while anyone may accept. Its rating is never filled in.
	Challenger, Opponent Person
	// Listed is set for a challenge in the lobby.
	Listed bool
	// Rematch is set if it follows a game between the same two.
	Rematch bool
	// Game is set once the challenge is accepted.
	Game    game.ID
	Expires time.Time
	// Unattended is set for a live seek whose page has not been heard from just now.
	Unattended bool
}

// RematchChanges is how a rematch is to differ from its game.
type RematchChanges struct {
	TournamentRules bool
	// Odds is nil to keep the game's. Whoever asks for the rematch is their Challenger.
	Odds *game.Odds
	// MayBeUnrated lets odds make the rematch of a rated game unrated. Without it they are refused.
	MayBeUnrated bool
}

// Pairing is the outcome of looking for an opponent: a game that has begun or, if Game is empty, a challenge
// that waits.
type Pairing struct {
	Game      game.ID
	Challenge ChallengeID
}

// LiveSeek reports whether it waits in the lobby for a live game, and so only while its page is open.
func (c Challenge) LiveSeek() bool { return c.Listed && c.IsLive() }

// OpenToGuests reports whether it can be accepted with no account.
func (c Challenge) OpenToGuests() bool { return !c.Rated && !c.Listed }

// Lobby is the listed challenges as one player sees them.
type Lobby struct {
	Listed []Challenge
	// Invitees has some players whom they might invite, if nothing is listed.
	Invitees []Person
}

// SeekAlert is a member's wish to be told when someone wants a live game.
type SeekAlert struct {
	On bool
	// Told is when they last were, or zero.
	Told time.Time
}

// SeekAlertRest is how long a player who has been told of a seek is told of no other.
const SeekAlertRest = 4 * time.Hour
