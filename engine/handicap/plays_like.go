package handicap

import (
	"math"

	"zarsiztavla/engine/game"
)

// usualSlips has what a turn of some levels loses on average, in log-odds, as BenchmarkAccuracy in package coach
// measures it. The review does not see far enough to tell stronger levels apart.
var usualSlips = []struct {
	level game.Level
	slip  float64
}{{1, 0.243}, {2, 0.209}, {3, 0.175}, {4, 0.109}, {44, 0.067}, {46, 0.041}}

// PlaysLike returns the level whose turns lose most nearly that much on average.
func PlaysLike(meanSlip float64) game.Level {
	nearest := usualSlips[0]
	for _, usual := range usualSlips {
		if math.Abs(usual.slip-meanSlip) < math.Abs(nearest.slip-meanSlip) {
			nearest = usual
		}
	}
	return nearest.level
}
