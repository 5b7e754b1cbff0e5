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

// nextLocalPath is where the same two begin another game. The form there starts with their odds, if they had any.
func (s *Model) nextLocalPath() string {
	if s.Odds.Size == 0 {
		return "/local"
	}
	return paths.LocalGame(s.NewGame(game.Match{}).State, nil)
}

// choosingRules reports whether two people at one device can still choose the rules, which they can until the first
// number is locked.
func (s *Model) choosingRules() bool {
	return s.Shared && len(s.Rounds) == 0 && s.FirstPick == 0 && !s.UnderWay()
}
