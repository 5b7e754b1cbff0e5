package db

import (
	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// Topic is what a commit can wake listeners for.
type Topic int64

// The topics that are no player's: a turn left for the computer, a notice to push,
// a game to review, and a change in the lobby.
const (
	Computer = Topic(store.Computer)
	Pusher   = Topic(store.Pusher)
	Reviewer = Topic(store.Reviewer)
	Lobby    = Topic(store.Lobby)
)

// TopicOf is all that is one player's.
func TopicOf(player account.ID) Topic { return Topic(player) }

// GameTopic is woken by each change to a game that a spectator could see.
func GameTopic(id game.ID) Topic { return Topic(store.GameTopic(id)) }

// TournamentTopic is woken by each change to a tournament.
func TournamentTopic(id model.TournamentID) Topic { return Topic(store.TournamentTopic(id)) }
