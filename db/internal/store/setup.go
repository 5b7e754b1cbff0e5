package store

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

// SetupText is what the column setup holds, which is nothing for a game with a pick.
func SetupText(terms game.Terms) string {
	if !terms.FromPosition() {
		return ""
	}
	return terms.Setup.Position.String()
}

// SetupOf reads what SetupText wrote.
func SetupOf(text string, first game.Seat) game.Setup {
	if text == "" {
		return game.Setup{}
	}
	p, _ := engine.ParsePosition(text) // Only a position that has been read is stored.
	return game.Setup{Position: p, First: first}
}
