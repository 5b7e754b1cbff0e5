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

// Resign gives up the game; during the pick it aborts it.
type Resign struct{}

func (Resign) apply(m Match, by Seat, past History) (Change, error) {
	if !m.Started() {
		return Abort{}.apply(m, by, past)
	}
	m.Reason, m.Winner = Resignation, by.Other()
	return Change{Match: m}, nil
}

// Abort ends the game with no result during the pick. Unlike Resign, it cannot
// lose a game that started a moment ago.
type Abort struct{}

func (Abort) apply(m Match, _ Seat, _ History) (Change, error) {
	if m.Started() {
		return Change{}, ErrUnderWay
	}
	m.Reason, m.Secret, m.AfterTie = Aborted, Picks{}, Picks{}
	return Change{Match: m}, nil
}
