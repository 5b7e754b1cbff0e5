package model

import (
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/handicap"
)

// GamePage is all that a game's page shows to one reader. For a spectator, only the Snapshot and the Reader are set.
type GamePage struct {
	game.Snapshot
	Reader, Opponent account.ID
	// Chat holds the latest messages, oldest first. EarlierChat is set if there are more.
	Chat        []Message
	EarlierChat bool
	// Silenced is set if either player has blocked the other, and Blocking if the reader has.
	Silenced, Blocking bool
	Note               string
	// Rematch is an offer that is open or accepted, or else the reader's own offer that was declined.
	Rematch Challenge
	// Proposal is the step to which the reader's results with this opponent have moved, or zero.
	Proposal handicap.Suggestion
	// News holds the kinds of the reader's notices that the page announces.
	News []NoticeKind
	// MissedTurns counts the turns since the reader's own last, if the site has lately played any for them.
	MissedTurns int
	// NextGame is another game that waits for the reader, and has not been put off.
	NextGame game.ID
	// OpponentPresent is set while the opponent is looking at the game.
	OpponentPresent bool
	// ClaimAt is when the reader can claim a live game, unless the opponent is heard from first.
	// It is zero while the opponent seems to be there.
	ClaimAt time.Time
	// LastDay is when the game's tournament ends, if it has such a day.
	LastDay time.Time
	// Seek is the reader's live seek, while they play the computer. It is open, or has lately expired.
	Seek Challenge
	// Once the page has been seen, the notices in DeleteNotices are deleted and those in ReadNotices count as read.
	DeleteNotices, ReadNotices []NoticeID
}
