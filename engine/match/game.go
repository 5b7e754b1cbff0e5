package match

import (
	"time"

	"zarsiztavla/engine"
)

// ID names a game. It is URL-safe and cannot be guessed.
type ID string

// Game is a View together with who plays it and when: what a page, an API
// reply or a record is made from.
type Game struct {
	View
	ID ID
	// Names holds the players by seat.
	Names          [2]string
	Begun, Changed time.Time
	// Turns holds the latest turns, as many as were asked for, oldest first.
	Turns []engine.Turn
}
