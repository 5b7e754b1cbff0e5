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

// Situation is a position, and how far its game has come.
type Situation struct {
	Position Position
	// Ply counts the turns played. LastOff is what it was after the latest turn that bore
	// off, or zero.
	Ply, LastOff int
}

// Latest is the last moment of a game, given oldest first.
func Latest(game []Position) Situation {
	s := Situation{Position: game[len(game)-1], Ply: len(game) - 1}
	s.LastOff = s.Ply
	for s.LastOff > 0 && game[s.LastOff-1].BorneOff() == s.Position.BorneOff() {
		s.LastOff--
	}
	return s
}

// Play is the moment after a legal turn.
func (s Situation) Play(t Turn) Situation {
	s.Position, s.Ply = s.Position.Play(t), s.Ply+1
	if t.BearsOff() {
		s.LastOff = s.Ply
	}
	return s
}

// Quiet counts the turns since a checker was last borne off. It means nothing unless one has been.
func (s Situation) Quiet() (turns int, begun bool) {
	return s.Ply - s.LastOff, s.Position.BorneOff() > 0
}
