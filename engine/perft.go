package engine

// Perft counts the sequences of depth turns from p, ignoring draws.
func Perft(p Position, depth int) uint64 {
	if depth <= 0 {
		return 1
	}

	return perft(p, depth, make([]Turn, 0, depth*MaxTurns))
}

// perft lists its turns in spare, and passes the unused rest of spare to the next depth, so that it
// allocates nothing.
func perft(p Position, depth int, spare []Turn) uint64 {
	turns := p.AppendTurns(spare)
	if depth == 1 {
		return uint64(len(turns))
	}
	var count uint64
	for _, t := range turns {
		count += perft(p.Play(t), depth-1, turns[len(turns):])
	}
	return count
}
