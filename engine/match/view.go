package match

import "zarsiztavla/engine"

// View is a game as one viewer may see it. It holds no secret pick but the
// viewer's own, so nothing made from it can give one away.
type View struct {
	State
	Viewer Seat
	// Locked tells for each seat whether it has picked in the open round.
	Locked [2]bool
	// OwnPick is the viewer's locked number in the open round, or zero.
	OwnPick engine.Number
}

// SeenBy is the game as the given seat, or a Spectator, may see it.
func (m Match) SeenBy(viewer Seat) View {
	v := View{State: m.State, Viewer: viewer}
	for _, seat := range Seats() {
		v.Locked[seat] = m.Secret[seat] != 0
		if seat == viewer {
			v.OwnPick = m.Secret[seat]
		}
	}
	return v
}

// Waiting reports whether the game waits for the viewer's pick or turn.
func (v View) Waiting() bool {
	if v.Picking() {
		return v.Viewer != Spectator && v.OwnPick == 0
	}
	return v.Playing() && v.ToMove() == v.Viewer
}
