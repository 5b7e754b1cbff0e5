package club

import (
	"time"

	"zarsiztavla/engine/match"
)

// ChallengeID names a challenge. It is URL-safe and cannot be guessed.
type ChallengeID string

// Status is what has become of a challenge.
type Status string

// The statuses; only an open challenge can change.
const (
	Open      Status = "open"
	Accepted  Status = "accepted"
	Declined  Status = "declined"
	Withdrawn Status = "withdrawn"
	Expired   Status = "expired"
	// Void is for one whose opponent has been deleted, or has blocked the challenger.
	Void Status = "void"
)

// Challenge is an invitation to a game.
type Challenge struct {
	match.Terms
	ID     ChallengeID
	Status Status
	// Opponent is nobody while anyone may accept, and comes without a rating.
	Challenger, Opponent Person
	// Listed is set for a challenge in the lobby.
	Listed bool
	// Rematch is set if it follows a game between the same two.
	Rematch bool
	// Game is set once the challenge is accepted.
	Game    match.ID
	Expires time.Time
	// Unattended is set for a live seek whose page has not been heard from just now.
	Unattended bool
}

// LiveSeek reports whether it waits in the lobby for a live game, and so only while its page is open.
func (c Challenge) LiveSeek() bool { return c.Listed && c.IsLive() }

// OpenToGuests reports whether it can be accepted with no account.
func (c Challenge) OpenToGuests() bool { return !c.Rated && !c.Listed }
