package bot

import (
	"math/rand/v2"

	"zarsiztavla/engine"
)

// Picks draws the computer's secret opening number, and the one for after a tie.
func Picks() (first, second engine.Number) {
	order := rand.Perm(6)
	return engine.Number(order[0] + 1), engine.Number(order[1] + 1)
}
