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

// Drawn reports whether a Classic game, oldest position first, ends in a repetition or at
// the limit of turns.
func Drawn(game []Position) bool {
	if len(game) == 0 {
		return false
	}
	end := Classic.Ending(game)
	return end.Stop != 0 && end.Result == Draw
}

// Moment is a position, and how far its game has come.
type Moment struct {
	Position Position
	// Ply counts the turns played. LastOff is what it was after the latest turn that bore
	// off, or zero.
	Ply, LastOff int
}

// Latest is the last moment of a game, given oldest first.
func Latest(game []Position) Moment {
	m := Moment{Position: game[len(game)-1], Ply: len(game) - 1}
	m.LastOff = m.Ply
	for m.LastOff > 0 && game[m.LastOff-1].BorneOff() == m.Position.BorneOff() {
		m.LastOff--
	}
	return m
}

// Play is the moment after a legal turn.
func (m Moment) Play(t Turn) Moment {
	m.Position, m.Ply = m.Position.Play(t), m.Ply+1
	if t.BearsOff() {
		m.LastOff = m.Ply
	}
	return m
}

// Quiet counts the turns since a checker was last borne off. It means nothing unless one has been.
func (m Moment) Quiet() (turns int, begun bool) { return m.Ply - m.LastOff, m.Position.BorneOff() > 0 }
