package principle

import "zarsiztavla/engine"

// highestHome is the highest point of the mover's home.
const highestHome engine.Point = 6

func barred(p engine.Position) int { return p.Checkers(engine.Bar) }

// theirRearmost is the mover's number for the place of the opponent's rearmost checker. It is 0 for the bar.
func theirRearmost(p engine.Position) engine.Point { return p.Flipped().Rearmost().Opposite() }

// blots counts the lone checkers from low to high.
func blots(p engine.Position, low, high engine.Point) (count int) {
	for at := low; at <= high; at++ {
		if p.Checkers(at) == 1 {
			count++
		}
	}
	return count
}

func homePoints(p engine.Position) int { return p.PointsMade(1, highestHome) }

// prime is the length of the longest row of made points in front of the opponent's rearmost checker.
func prime(p engine.Position) (longest int) {
	row := 0
	for at := theirRearmost(p) + 1; at < engine.Bar; at++ {
		if row++; p.Checkers(at) < 2 {
			row = 0
		}
		longest = max(longest, row)
	}
	return longest
}

// lead is how many pips fewer the mover has to go than the opponent.
func lead(p engine.Position) int { return p.Flipped().Pips() - p.Pips() }

// offLead is how many more checkers the mover has borne off than the opponent.
func offLead(p engine.Position) int { return p.Checkers(engine.Off) - p.Flipped().Checkers(engine.Off) }

func bothHome(p engine.Position) bool { return p.Home() && p.Flipped().Home() }
