package principle

import "zarsiztavla/engine"

// These points bound the mover's home and the opponent's. All that is in this file takes the mover's side.
const (
	highestHome engine.Point = 6
	lowestBack  engine.Point = 19
)

func barred(p engine.Position) int { return p.Checkers(engine.Bar) }

// rearmost is the place of the checker that has farthest to go.
func rearmost(p engine.Position) engine.Point {
	at := engine.Bar
	for at > engine.Off && p.Checkers(at) == 0 {
		at--
	}
	return at
}

// theirRearmost is the mover's number for the place of the opponent's rearmost checker. It is 0 for the bar.
func theirRearmost(p engine.Position) engine.Point { return rearmost(p.Flipped()).Opposite() }

// contact reports whether the sides have yet to pass each other.
func contact(p engine.Position) bool { return rearmost(p) > theirRearmost(p) }

// checkers counts those on the places from low to high.
func checkers(p engine.Position, low, high engine.Point) (count int) {
	for at := low; at <= high; at++ {
		count += p.Checkers(at)
	}
	return count
}

// back counts the checkers in the opponent's home or on the bar.
func back(p engine.Position) int { return checkers(p, lowestBack, engine.Bar) }

// points counts the made points from low to high.
func points(p engine.Position, low, high engine.Point) (count int) {
	for at := low; at <= high; at++ {
		if p.Checkers(at) >= 2 {
			count++
		}
	}
	return count
}

// blots counts the lone checkers from low to high.
func blots(p engine.Position, low, high engine.Point) (count int) {
	for at := low; at <= high; at++ {
		if p.Checkers(at) == 1 {
			count++
		}
	}
	return count
}

func homePoints(p engine.Position) int { return points(p, 1, highestHome) }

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
