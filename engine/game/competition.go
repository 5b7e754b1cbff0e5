package game

import "time"

// CompetitionID names a tournament, a club or a ladder. It is URL-safe.
type CompetitionID string

// Competition is the tournament or the ladder that a game is part of. The zero Event is neither.
type Competition struct {
	ID CompetitionID
	// Name is the tournament's, or that of the ladder's club if it has one.
	Name string
	// Round counts from 1, and is zero on a ladder.
	Round int
}

// Ladder reports whether the event is one.
func (e Competition) Ladder() bool { return e.ID != "" && e.Round == 0 }

// Forfeit ends a game and its match against a player who has left its event.
func (g Game) Forfeit(leaver Seat, now time.Time) Change {
	return g.impose(Forfeit, leaver.Other(), now)
}

// Oust ends a game and its match against a player whom a moderator or an organiser has taken out. One that
// could still have been aborted is aborted.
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

// Adjudicate ends a game and its match in favour of whoever leads the match, or else the count.
// Someone who has left the other waiting at the very first pick forfeits.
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
	g.windClocks(before, now)
	return Change{Game: g}
}
