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

// Situation is a position together with the counts of turns that the rules for ending a game need.
type Situation struct {
	Position Position
	// Ply is the number of turns played. LastOff is the value that Ply had after the latest turn that
	// bore off a checker, or zero if none has.
	Ply, LastOff int
}

// Latest returns the situation at the end of a game, whose positions are given oldest first.
func Latest(game []Position) Situation {
	s := Situation{Position: game[len(game)-1], Ply: len(game) - 1}
	s.LastOff = s.Ply
	for s.LastOff > 0 && game[s.LastOff-1].BorneOff() == s.Position.BorneOff() {
		s.LastOff--
	}
	return s
}

// Play returns the situation after a legal turn.
func (s Situation) Play(t Turn) Situation {
	s.Position, s.Ply = s.Position.Play(t), s.Ply+1
	if t.BearsOff() {
		s.LastOff = s.Ply
	}
	return s
}

// Quiet counts the turns since a checker was last borne off. If none has been, begun is false and
// the count means nothing.
func (s Situation) Quiet() (turns int, begun bool) {
	return s.Ply - s.LastOff, s.Position.BorneOff() > 0
}
