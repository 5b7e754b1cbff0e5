package game

import "time"

// CompetitionID names a tournament, a club or a ladder. It is URL-safe.
type CompetitionID string

// Competition is the tournament or the ladder that a game is part of. It is zero for any other game.
type Competition struct {
	ID CompetitionID
	// Name is the tournament's name. On a club's ladder it is the club's name, and on the site's ladder it is empty.
	Name string
	// Round counts from 1, and is zero on a ladder.
	Round int
}

// Ladder reports whether the competition is a ladder.
func (c Competition) Ladder() bool { return c.ID != "" && c.Round == 0 }

// Forfeit ends a game and its match as a loss for a player who has left the tournament or the ladder.
func (g Game) Forfeit(leaver Seat, now time.Time) Change {
	return g.impose(Forfeit, leaver.Other(), now)
}

// Oust ends a game and its match as a loss for a player whom a moderator or an organiser has
// removed. If the players could still have aborted the game, it is aborted instead.
func (g Game) Oust(seat Seat, now time.Time) Change {
	change := g.Forfeit(seat, now)
	if !g.Binding && !g.UnderWay() {
		change = g.Void(now)
	}
	change.Ousted = true
	return change
}

// Void ends a game and its match with no result, however far it has come.
func (g Game) Void(now time.Time) Change { return g.impose(Aborted, 0, now) }

// Adjudicate ends a game and its match. Whoever leads the match wins, and at a level score the
// count decides. If only one player has made the match's very first pick, the other forfeits.
func (g Game) Adjudicate(now time.Time) Change {
	for _, seat := range Seats() {
		if !g.UnderWay() && g.Secret[seat.Other()] != 0 {
			return g.Forfeit(seat, now)
		}
	}
	leader, _ := g.ahead()
	return g.impose(Adjudication, leader, now)
}

func (s State) ahead() (leader Seat, level bool) {
	switch lead := s.Before.Score[Challenger] - s.Before.Score[Accepter]; {
	case lead > 0:
		return Challenger, false
	case lead < 0:
		return Accepter, false
	case !s.Started():
		return 0, true
	default:
		return s.Leader()
	}
}

func (g Game) impose(reason Reason, winner Seat, now time.Time) Change {
	before := g
	g.end(reason, winner)
	g.updateClocks(before, now)
	return Change{Game: g}
}
