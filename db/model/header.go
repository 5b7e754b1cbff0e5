package model

import (
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
)

// Header is what every page tells a player.
type Header struct {
	// Waiting counts games, and Unread notices, with those of turns as one.
	Waiting, Unread int
	LiveGame        LiveGame
	LiveChallenge   LiveChallenge
}

// LiveGame is the one that a player has with a person. Its ID is empty if they have none.
type LiveGame struct {
	ID       game.ID
	Opponent account.Name
	// Deadline is when the player's time runs out. It is zero unless the game waits for them.
	Deadline time.Time
	// Most is what their clock held when it started, and so the most that it shows. It is zero until the game is
	// under way.
	Most time.Duration
}

// LiveChallenge is the latest that has been made to a player and is open. Its ID is empty if there is none.
type LiveChallenge struct {
	ID   ChallengeID
	From account.Name
	// RematchOf is empty unless it offers a rematch.
	RematchOf game.ID
}
