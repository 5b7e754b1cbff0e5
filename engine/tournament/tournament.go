// Package tournament pairs the rounds of a round robin, a knockout or a Swiss, and ranks the players.
// It is pure, and knows a player only as a seed.
package tournament

import (
	"cmp"
	"math"
	"slices"
)

// Seed is a player, by their place in the order of ratings at the start. The highest is 0.
type Seed int

// Nobody is the opponent in a bye, and the winner of a pairing that has none.
const Nobody Seed = -1

// Result is how a pairing came out.
type Result string

// These are the results.
const (
	Pending    Result = ""
	FirstWins  Result = "1-0"
	SecondWins Result = "0-1"
	Drawn      Result = "1/2-1/2"
	BothLose   Result = "0-0"
)

// Pairing is two players' game or match. In a bye the second is Nobody, and in a knockout both may be.
type Pairing struct {
	Players [2]Seed
	Result  Result
	// Forfeit is set if the result was awarded without play.
	Forfeit bool
	// Draws counts the pairing's drawn games in a knockout, where a draw is replayed.
	Draws int
	// Replayed is set if the organiser has had a forfeit of this pairing played again.
	Replayed bool
}

// Bye reports whether there is no opponent.
func (p Pairing) Bye() bool { return p.Players[1] == Nobody }

// played reports whether the pairing was decided over the board.
func (p Pairing) played() bool { return !p.Bye() && !p.Forfeit && p.Result != Pending }

// Opponent returns the other player of the pairing.
func (p Pairing) Opponent(of Seed) Seed {
	if p.Players[0] == of {
		return p.Players[1]
	}
	return p.Players[0]
}

// Winner returns the player who won the pairing, or Nobody.
func (p Pairing) Winner() Seed {
	switch p.Result {
	case FirstWins:
		return p.Players[0]
	case SecondWins:
		return p.Players[1]
	default:
		return Nobody
	}
}

// Score is what the pairing gives one of its players.
func (p Pairing) Score(of Seed) float64 {
	switch {
	case p.Result == Drawn:
		return 0.5
	case p.Winner() == of:
		return 1
	default:
		return 0
	}
}

// After returns the pairing with the result of a game or match. In a knockout, a first draw leaves it Pending, to be
// replayed. After a second draw, or if last says that there is no time for a replay, the higher seed goes on.
func (p Pairing) After(format Format, result Result, forfeit, last bool) Pairing {
	p.Result, p.Forfeit = result, forfeit
	if format == Knockout && result == Drawn {
		p.Result, p.Draws = Pending, p.Draws+1
		if p.Draws == 2 || last {
			p.Result = FirstWins
		}
	}
	return p
}

// Tournament is the state of a tournament that has begun.
type Tournament struct {
	Plan
	// Left has an entry for each seed, set for those who play no more.
	Left []bool
	// LeftOut holds those who get no game until they come back. A Swiss does not pair them, and in a round robin they
	// forfeit. A knockout has none.
	LeftOut map[Seed]bool
	Rounds  [][]Pairing
	// Closed is set once no more rounds are to be made.
	Closed bool
}

// InPlay counts the rounds that have a pairing with no result.
func (t Tournament) InPlay() (rounds int) {
	for _, round := range t.Rounds {
		if slices.ContainsFunc(round, func(p Pairing) bool { return p.Result == Pending }) {
			rounds++
		}
	}
	return rounds
}

// Next is the round that is due now, with byes and leavers' pairings already decided. If it is
// nil and no round is InPlay, the tournament is over.
func (t Tournament) Next() []Pairing {
	window := 1
	if t.Format == RoundRobin {
		window = cmp.Or(t.AtOnce, math.MaxInt)
	}
	if t.Closed || t.InPlay() >= window || len(t.Rounds) == t.Length(len(t.Left)) {
		return nil
	}
	pairs := t.pairs()
	if pairs == nil && len(t.LeftOut) > 0 { // They are given another chance, or the Swiss would end early.
		t.LeftOut = nil
		pairs = t.pairs()
	}
	var round []Pairing
	for _, players := range pairs {
		round = append(round, t.seat(players))
	}
	return round
}

func (t Tournament) pairs() [][2]Seed {
	switch t.Format {
	case Knockout:
		return t.knockoutPairs()
	case Swiss:
		return t.swissPairs()
	default:
		return t.roundRobinPairs()
	}
}

func (t Tournament) seat(players [2]Seed) Pairing {
	if players[0] == Nobody {
		players = [2]Seed{players[1], Nobody}
	}
	p := Pairing{Players: players}
	switch first, second := t.available(players[0]), t.available(players[1]); {
	case first && second:
		return p
	case first:
		p.Result = FirstWins
	case second:
		p.Result = SecondWins
	default:
		p.Result = BothLose
	}
	p.Forfeit = !p.Bye()
	return p
}

func (t Tournament) present(s Seed) bool { return s != Nobody && !t.Left[s] }

func (t Tournament) available(s Seed) bool { return t.present(s) && !t.LeftOut[s] }

// TakesLatecomers reports whether a player can still join.
func (t Tournament) TakesLatecomers() bool {
	return t.Late && !t.Closed && 2*len(t.Rounds) < t.SwissRounds
}

// Superseded reports whether a later round was paired by the results of a round, which counts from 1.
func (t Tournament) Superseded(round int) bool {
	return t.Format != RoundRobin && round < len(t.Rounds)
}

// Replayable reports whether a pairing is a forfeit that can be played again: both its players are still in, and no
// later round depends on it.
func (t Tournament) Replayable(round, board int) bool {
	p := t.Rounds[round-1][board]
	return p.Forfeit && t.present(p.Players[0]) && t.present(p.Players[1]) && !t.Superseded(round) && !t.Closed
}

// schedules lists each seed's pairings.
func (t Tournament) schedules() [][]Pairing {
	all := make([][]Pairing, len(t.Left))
	for _, round := range t.Rounds {
		for _, p := range round {
			for _, s := range p.Players {
				if s != Nobody {
					all[s] = append(all[s], p)
				}
			}
		}
	}
	return all
}

// orNobody returns the seed, or Nobody if the tournament has no such player. That fills a field up with byes.
func (t Tournament) orNobody(seed int) Seed {
	if seed >= len(t.Left) {
		return Nobody
	}
	return Seed(seed)
}
