package model

import (
	"hash/fnv"
	"math"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
)

// Topic is something that listeners wait on. A commit wakes each topic that it has changed.
type Topic int64

// These are the topics of the whole site.
const (
	// ComputerTopic is woken when the computer has a turn to play.
	ComputerTopic Topic = -1 - iota
	// PusherTopic is woken when there is a notice to push.
	PusherTopic
	// ReviewerTopic is woken when there is a game to review.
	ReviewerTopic
	// LobbyTopic is woken when the lobby changes.
	LobbyTopic
)

// PlayerTopic is woken by each change to something of the player's.
func PlayerTopic(player account.ID) Topic { return Topic(player) }

// GameTopic is woken by each change to a game that a spectator could see.
func GameTopic(id game.ID) Topic { return hashedTopic(string(id)) }

// TournamentTopic is woken by each change to a tournament.
func TournamentTopic(id TournamentID) Topic { return hashedTopic(string(id)) }

// hashedTopic makes a topic from an ID. It is a large negative number, so it cannot clash with the other kinds of
// topic. If two IDs have the same hash, the only harm is that their pages are fetched needlessly.
func hashedTopic(id string) Topic {
	sum := fnv.New64a()
	sum.Write([]byte(id))
	return math.MinInt64 + Topic(sum.Sum64()>>2)
}
