package play

import (
	"zarsiztavla/engine/game"
	"zarsiztavla/views/paths"
)

// DrawnEnding follows the path of a game on one device whose players have agreed to a draw.
const DrawnEnding = "-draw"

// localPath is the address of a game on one device.
func localPath(g game.Snapshot) string {
	if g.Reason == game.Agreement {
		return paths.LocalGame(g.State, g.Turns) + DrawnEnding
	}
	return paths.LocalGame(g.State, g.Turns)
}

// choosingRules reports whether two people at one device can still choose the rules, which they can until the first
// number is locked.
func (s *Model) choosingRules() bool {
	return s.Shared && len(s.Rounds) == 0 && s.FirstPick == 0 && !s.UnderWay()
}
