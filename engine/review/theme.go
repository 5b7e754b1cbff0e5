package review

// Theme is a kind of mistake. It joins a review's reasons to the school's lessons and to the puzzles.
type Theme string

// These are the themes.
const (
	// Blots is leaving a checker to be hit, and Hits is passing up a hit.
	Blots Theme = "blots"
	Hits  Theme = "hits"
	// Points is letting the opponent make a point, or not making one's own.
	Points Theme = "points"
	// BackCheckers is about entering and running, by either player.
	BackCheckers Theme = "back-checkers"
	// ShutOuts is letting oneself be shut out, or not shutting the opponent out.
	ShutOuts Theme = "shut-outs"
	// BearingOff is about taking checkers off, by either player.
	BearingOff Theme = "bearing-off"
	// Numbers is leaving the wrong number, where no deed explains why it was wrong.
	Numbers Theme = "numbers"
)

// Themes lists them all.
func Themes() []Theme {
	return []Theme{Blots, Hits, Points, BackCheckers, ShutOuts, BearingOff, Numbers}
}
