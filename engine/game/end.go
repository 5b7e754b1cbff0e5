package game

import "zarsiztavla/engine"

// Reason is why a game ended.
type Reason string

// These are the reasons, as records and the API spell them.
const (
	BorneOff    Reason = "borne-off"
	Resignation Reason = "resignation"
	Timeout     Reason = "timeout"
	Agreement   Reason = "agreement"
	Repetition  Reason = "repetition"
	TurnLimit   Reason = "turn-limit"
	NoProgress  Reason = "no-progress"
	Forfeit     Reason = "forfeit"
	Aborted     Reason = "aborted"
	// Adjudication is for a game that was in play when its tournament's last day ended.
	Adjudication Reason = "adjudication"
)

var reasons = map[engine.Stop]Reason{
	engine.BorneOff: BorneOff, engine.Repetition: Repetition, engine.NoProgress: NoProgress, engine.TurnLimit: TurnLimit,
}

// Decisive reports whether a game that ends this way has a winner under any rules.
func (r Reason) Decisive() bool {
	return r == BorneOff || r == Resignation || r == Timeout || r == Forfeit
}

// Drawn reports whether a game that ends this way is a draw, unless the count gives it a winner.
func (r Reason) Drawn() bool { return r == Agreement || r == Adjudication || r.Stopped() }

// Stopped reports whether the rules stop a game this way, with nobody borne off.
func (r Reason) Stopped() bool { return r == Repetition || r == NoProgress || r == TurnLimit }

// HasWinner reports whether the game is over, and Winner has won it.
func (s State) HasWinner() bool {
	if s.Reason == Adjudication {
		_, level := s.ahead()
		return !level
	}
	return s.Reason.Decisive() || s.Reason.Stopped() && s.Ruleset.Unfinished(s.Position) != engine.Draw
}

// IsDraw reports whether the game has ended in a draw.
func (s State) IsDraw() bool { return s.Reason.Drawn() && !s.HasWinner() }

// Mars reports whether the game has ended in one, by bearing off or by resignation.
func (s State) Mars() bool {
	if s.Reason == Resignation {
		return s.resignsMars(s.Winner.Other())
	}
	return s.Reason == BorneOff && s.Ruleset.Judge(s.Situation(), 1).Mars
}

// resignsMars reports whether a seat's resignation gives up a mars: in a match, with no checker off.
func (s State) resignsMars(seat Seat) bool {
	return s.Points != 0 && (!s.Started() || s.SeenFrom(seat).Checkers(engine.Off) == 0)
}

// Resigned is how the game would stand if a seat gave it up now.
func (s State) Resigned(by Seat) State {
	s.Reason, s.Winner = Resignation, by.Other()
	return s
}

// Score is 1 for the winner of a finished game, 0 for the loser, and else a half.
func (s State) Score(seat Seat) float64 {
	switch {
	case !s.HasWinner():
		return 0.5
	case s.Winner == seat:
		return 1
	default:
		return 0
	}
}

// UnderWay reports whether each player has made a turn, or the match has had a game.
func (s State) UnderWay() bool { return s.Ply >= 2 || s.Before.Games > 0 }

// ChangesRatings reports whether the game's end is to be rated. The game must be rated, under way, and the last of
// its match. It must not be aborted or adjudicated, or forfeited in a tournament or on a ladder.
func (s State) ChangesRatings() bool {
	imposed := s.Reason == Aborted || s.Reason == Adjudication || s.Binding && s.Reason == Forfeit
	return s.Rated && s.Final() && s.UnderWay() && !imposed
}

// end finishes the game, and clears its secret picks, orders and offers, and what the coach has to say.
func (g *Game) end(reason Reason, winner Seat) {
	*g = Game{State: g.State}
	g.Rev, g.Reason, g.Offers, g.Coach = g.Rev+1, reason, [2][2]Offer{}, Coaching{}
	if g.HasWinner() {
		g.Winner = winner
	}
}

// Resign gives up the game; during the first pick of a match it aborts it.
type Resign struct{}

func (Resign) apply(c *change, by Seat) error {
	if !c.Started() && !c.UnderWay() {
		return Abort{}.apply(c, by)
	}
	c.end(Resignation, by.Other())
	return nil
}

// Abort ends a game that is not yet UnderWay, with no result. If the game has got under way in the
// meantime, Abort is refused, where Resign would lose it. In a Binding game, Abort forfeits.
type Abort struct{}

func (Abort) apply(c *change, by Seat) error {
	switch {
	case c.UnderWay():
		return ErrUnderWay
	case c.Binding:
		c.end(Forfeit, by.Other())
	default:
		c.end(Aborted, 0)
	}
	c.AbortedBy = c.AbortedBy.With(by)
	return nil
}
