package paths

import (
	"strconv"

	"zarsiztavla/engine/puzzle"
	"zarsiztavla/engine/review"
)

// NextPuzzle leads to the puzzle that is to follow another. It keeps to a theme, unless that is empty.
func NextPuzzle(after puzzle.Number, theme review.Theme) string {
	if theme == "" {
		return "/puzzles/next"
	}
	return ThemePuzzle(theme) + "&after=" + strconv.Itoa(int(after))
}

// PuzzleAmong is Puzzle for a reader who keeps to its theme.
func PuzzleAmong(n puzzle.Number) string {
	return Puzzle(n) + "?theme=" + string(n.Puzzle().Trap.Theme())
}
