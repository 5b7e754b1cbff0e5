package handicap

import "zarsiztavla/engine/game"

// levelGaps is how many Elo points each of the computer's levels is above the one before it.
var levelGaps = map[game.Level]float64{
	2: 187, 3: 330, 33: 123, 35: 233, 37: 215, 4: 214, 42: 184, 43: 268, 44: 231, 45: 330, 46: 248, 47: 186, 48: 108,
	game.MaxLevel: 280,
}

// ByLevels is the step for a player who is as strong as the first level.
func ByLevels(own, other game.Level) Step {
	lead, taker := Strength(own)-Strength(other), own
	if lead > 0 {
		taker = other
	}
	return ForLead(lead / use(taker))
}

// use is how many times their usual worth a level makes of odds. The stronger the taker, the more they are worth.
func use(taker game.Level) float64 {
	switch taker {
	case 1:
		return 0.35
	case 2:
		return 1
	case 3:
		return 1.6
	case 33:
		return 1.75
	case 35:
		return 1.95
	default:
		return 2.3
	}
}

// Strength is how many Elo points a level is above the first.
func Strength(level game.Level) (elo float64) {
	for _, rung := range game.Levels() {
		if elo += levelGaps[rung]; rung == level {
			break
		}
	}
	return elo
}
