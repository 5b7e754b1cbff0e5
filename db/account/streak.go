package account

// Streak is a run of days in a row. Days are numbered as puzzle.Day numbers them. The zero Streak has none.
type Streak struct{ First, Last int }

// And joins two runs that touch or overlap. Of two that do not, it keeps the later.
func (s Streak) And(other Streak) Streak {
	switch {
	case other.First > s.Last+1:
		return other
	case s.First > other.Last+1:
		return s
	default:
		return Streak{min(s.First, other.First), max(s.Last, other.Last)}
	}
}

// Days is the length of the run. It is 0 once a whole day has been missed.
func (s Streak) Days(today int) int {
	if s.Last != today && s.Last != today-1 {
		return 0
	}
	return s.Last - s.First + 1
}
