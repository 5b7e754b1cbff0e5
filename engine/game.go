package engine

// Positions is a game from p: p itself, and then the position after each turn.
// Like Play, it checks nothing.
func (p Position) Positions(turns []Turn) []Position {
	game := append(make([]Position, 0, len(turns)+1), p)
	for i, turn := range turns {
		game = append(game, game[i].Play(turn))
	}
	return game
}

// Drawn reports whether a game, oldest position first, ends in a repetition or at
// the limit of turns.
func Drawn(game []Position) bool {
	last, occurrences := len(game)-1, 0
	for i := last; i >= 0; i -= 2 {
		if game[i] == game[last] {
			occurrences++
		}
	}
	return occurrences >= MaxOccurrences || last >= MaxPlies && !game[last].Over()
}
