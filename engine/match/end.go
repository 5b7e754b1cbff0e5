package match

// Reason is why a game ended.
type Reason string

// The reasons, as records and the API spell them.
const (
	BorneOff    Reason = "borne-off"
	Resignation Reason = "resignation"
	Timeout     Reason = "timeout"
	Agreement   Reason = "agreement"
	Repetition  Reason = "repetition"
	TurnLimit   Reason = "turn-limit"
	Aborted     Reason = "aborted"
)

// Decisive reports whether a game that ends this way has a winner.
func (r Reason) Decisive() bool { return r == BorneOff || r == Resignation || r == Timeout }

// Drawn reports whether a game that ends this way is a draw.
func (r Reason) Drawn() bool { return r == Agreement || r == Repetition || r == TurnLimit }

// Score is 1 for the winner of a finished game, 0 for the loser, and else a half.
func (s State) Score(seat Seat) float64 {
	switch {
	case !s.Reason.Decisive():
		return 0.5
	case s.Winner == seat:
		return 1
	default:
		return 0
	}
}

// UnderWay reports whether each player has made a turn.
func (s State) UnderWay() bool { return s.Ply >= 2 }

// end finishes the game, and with it all that was secret or on offer.
func (m *Match) end(reason Reason, winner Seat) {
	*m = Match{State: m.State}
	m.Rev, m.Reason, m.Offers = m.Rev+1, reason, [2][2]Offer{}
	if reason.Decisive() {
		m.Winner = winner
	}
}

// Resign gives up the game; during the pick it aborts it.
type Resign struct{}

func (Resign) apply(c *change, by Seat) error {
	if !c.Started() {
		return Abort{}.apply(c, by)
	}
	c.end(Resignation, by.Other())
	return nil
}

// Abort ends the game with no result, until it is UnderWay. Unlike Resign, it
// cannot lose a game that started a moment ago.
type Abort struct{}

func (Abort) apply(c *change, _ Seat) error {
	if c.UnderWay() {
		return ErrUnderWay
	}
	c.end(Aborted, 0)
	return nil
}
