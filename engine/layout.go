package engine

// LowestBack is the lowest point of the opponent's home.
const LowestBack Point = 19

// Rearmost is the place of the mover's farthest checker.
func (p Position) Rearmost() Point {
	at := Bar
	for at > Off && p.Checkers(at) == 0 {
		at--
	}
	return at
}

// Contact reports whether the two sides have yet to pass each other.
func (p Position) Contact() bool { return p.Rearmost() > p.Flipped().Rearmost().Opposite() }

// CheckersOn counts the mover's checkers on the places from low to high.
func (p Position) CheckersOn(low, high Point) (count int) {
	for at := low; at <= high; at++ {
		count += p.Checkers(at)
	}
	return count
}

// BackCheckers counts the mover's checkers in the opponent's home and on the bar.
func (p Position) BackCheckers() int { return p.CheckersOn(LowestBack, Bar) }

// PointsMade counts the points from low to high on which the mover has two checkers or more.
func (p Position) PointsMade(low, high Point) (count int) {
	for at := low; at <= high; at++ {
		if p.Checkers(at) >= 2 {
			count++
		}
	}
	return count
}
