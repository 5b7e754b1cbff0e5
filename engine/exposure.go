package engine

// Exposed lists, highest first, the mover's blots that some legal turn of the
// opponent would hit if the board and the mover's number were left as they are.
func (p Position) Exposed() []Point {
	if p.mover.blots() == 0 {
		return nil
	}
	var hit pointSet
	var room [MaxTurns]Turn
	for _, t := range p.Flipped().AppendTurns(room[:0]) {
		for i := range uint(2) {
			if s := t.Step(i); s.Hit {
				hit |= only(s.To.Opposite())
			}
		}
	}
	var points []Point
	for ; hit != 0; hit &^= only(hit.highest()) {
		points = append(points, hit.highest())
	}
	return points
}
