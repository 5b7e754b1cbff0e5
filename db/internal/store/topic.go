package store

import (
	"hash/fnv"
	"math"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// Topic is what a commit can wake listeners for. A player's is their ID.
type Topic int64

// The topics of the whole site.
const (
	Computer Topic = -1 - iota
	Pusher
	Reviewer
	Lobby
)

// GameTopic is a hash of the ID, far below the other topics. If two games shared one, each would
// only be fetched once more than it need be.
func GameTopic(id game.ID) Topic { return hashed(string(id)) }

// TournamentTopic is made in the same way.
func TournamentTopic(id model.TournamentID) Topic { return hashed(string(id)) }

func hashed(id string) Topic {
	sum := fnv.New64a()
	sum.Write([]byte(id))
	return math.MinInt64 + Topic(sum.Sum64()>>2)
}
