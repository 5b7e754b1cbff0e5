package model

import (
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
)

// Header is what every page tells a player.
type Header struct {
	// Waiting counts the games that wait for the player. Unread counts their unread notices, with all those of turns
	// counted as one.
	Waiting, Unread int
	LiveGame        LiveGame
	LiveChallenge   LiveChallenge
}

// LiveGame is a player's live game against another person. Its ID is empty if they have none.
type LiveGame struct {
	ID       game.ID
	Opponent account.Name
	// Deadline is when the player's time runs out. It is zero unless the game waits for them.
	Deadline time.Time
	// Most is what their clock held when it started, and so the most that it shows. It is zero until the game is
	// under way.
	Most time.Duration
}

// LiveChallenge is the latest open live challenge that has been made to a player. Its ID is empty if there is none.
type LiveChallenge struct {
	ID   ChallengeID
	From account.Name
	// RematchOf is empty unless it offers a rematch.
	RematchOf game.ID
}
