package game

import "zarsiztavla/engine"

// View is a game as one viewer may see it. It holds no secret pick or orders but
// the viewer's own, so nothing made from it can give one away.
type View struct {
	State
	Viewer Seat
	// Locked tells for each seat whether it has picked in the open round.
	Locked [2]bool
	// OwnPick is the viewer's locked number in the open round, or zero.
	OwnPick   engine.Number
	OwnOrders Orders
}

// SeenBy is the game as the given seat, or a Spectator, may see it.
func (g Game) SeenBy(viewer Seat) View {
	v := View{State: g.State, Viewer: viewer}
	for _, seat := range Seats() {
		v.Locked[seat] = g.Secret[seat] != 0
		if seat == viewer {
			v.OwnPick, v.OwnOrders = g.Secret[seat], g.Orders[seat]
		}
	}
	return v
}

// SeatStatus is where a game stands for one player.
type SeatStatus string

// These are the statuses.
const (
	ToPick   SeatStatus = "pick"
	ToPlay   SeatStatus = "turn"
	Idle     SeatStatus = "idle" // the game waits for someone else
	Won      SeatStatus = "won"
	Lost     SeatStatus = "lost"
	Drew     SeatStatus = "drew"
	NoResult SeatStatus = "aborted"
)

// Waiting reports whether the game waits for the player's pick or turn.
func (s SeatStatus) Waiting() bool { return s == ToPick || s == ToPlay }

// SeatStatus is where the game stands for the viewer. A Spectator is always Idle.
func (v View) SeatStatus() SeatStatus {
	switch {
	case v.Viewer == Spectator:
		return Idle
	case v.Picking() && v.OwnPick == 0:
		return ToPick
	case v.Playing() && v.ToMove() == v.Viewer:
		return ToPlay
	case !v.Over():
		return Idle
	case v.IsDraw():
		return Drew
	case !v.HasWinner():
		return NoResult
	case v.Winner == v.Viewer:
		return Won
	default:
		return Lost
	}
}
