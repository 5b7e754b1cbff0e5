package db

import "zarsiztavla/db/account"

// Topic is what a commit can wake listeners for.
type Topic int64

// The topics that are no player's: a turn left for the computer, a notice to push,
// a game to review, and a change in the lobby.
const (
	Computer Topic = -1 - iota
	Pusher
	Reviewer
	Lobby
)

// TopicOf is all that is one player's.
func TopicOf(player account.ID) Topic { return Topic(player) }
