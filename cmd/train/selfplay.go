package main

import (
	"context"
	"math"
	"math/rand/v2"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
	"zarsiztavla/engine/search"
)

// settled is the expected score beyond which most games are not played out.
const settled = 0.96

// Each game draws a number from 0 to 1, so that the network meets unusual positions too. Below careless,
// one side plays carelessly. Below playedOut, the game is played to its end. Above takenOver, it starts
// from a position that beginners reached, and is also played to its end.
const (
	careless  = 0.04
	playedOut = 0.15
	takenOver = 0.8
)

// races is the share of games that are only a close race, which a whole game
// seldom comes down to. They are short, and cost little.
const races = 0.35

type selfPlay struct {
	network  *eval.Network
	searcher *search.Searcher
	limits   search.Limits
	// atOdds is the share of games in which one side gives odds.
	atOdds float64
}

// appendGame plays a game, and appends a sample for each of its positions.
func (s selfPlay) appendGame(ctx context.Context, samples []eval.Sample, random *rand.Rand) ([]eval.Sample, error) {
	kind, carelessSide, carelessness := random.Float64(), random.IntN(2), 3*random.Float64()
	game := []engine.Position{randomStart(random)}
	if random.Float64() < races {
		race, err := closeRace(random)
		if err != nil {
			return samples, err
		}
		game[0], kind = race, 1
	} else if kind > takenOver {
		game[0] = beginnersPosition(game[0], random)
	}
	if s.atOdds > 0 && random.Float64() < s.atOdds {
		game[0] = atRandomOdds(game[0], random)
	}
	rules := s.limits.Stakes.Ruleset
	played := lesson{counted: rules == engine.Tournament}
	for ply := 0; ; ply++ {
		p := game[ply]
		known := game
		if !played.counted {
			known = game[max(0, ply-patience):] // the limit of turns is then no part of the lesson
		}
		best, err := s.searcher.Best(ctx, known, s.limits)
		if err != nil {
			return samples, err
		}
		turn, now := best.Turn, engine.Latest(game)
		var board eval.Accumulator
		board.Set(s.network, s.limits.Stakes, now)
		usual := turn
		if _, takes := p.Odds(); takes > 0 && random.Float64() < slips[takes].chance {
			usual = plausibleOn(&board, p, slips[takes].spread, random)
			turn = usual
		} else if kind < careless && ply%2 == carelessSide {
			turn = plausibleOn(&board, p, carelessness, random)
		} else if chance, spread := straying(ply, best.Expected); random.Float64() < chance {
			turn = plausibleOn(&board, p, spread, random)
		}
		played.add(eval.Sample{
			Position: p, Expected: float32(best.Expected),
			Ruleset: rules, Ply: int16(now.Ply), LastOff: int16(now.LastOff), Marses: board.Marses(),
		}, turn != usual)
		game = append(game, p.Play(turn))
		if end := rules.Ending(game); end.Stop != 0 {
			played.end(end)
			break
		}
		decided := max(best.Expected, 1-best.Expected) > settled
		if played.stalled() || playedOut <= kind && kind <= takenOver && decided {
			break
		}
	}
	return append(samples, played.targets()...), nil
}

// straying returns how often, and by how much, a player departs from the best turn. The one who is ahead does so more,
// which keeps games close, and close games teach the most.
func straying(ply int, expected float64) (chance, spread float64) {
	switch {
	case ply < 4:
		return 0.7, 0.25
	case 0.75 < expected && expected < settled:
		return 0.3, 0.4
	default:
		return 0.06, 0.3
	}
}

// slips has, for each step of odds, how often its taker plays without searching, and how carelessly. People take odds
// only from someone stronger, so the network learns what a position is worth to such a pair. Between equal players
// the odds alone would decide the game, and it would never learn how a giver wins.
var slips = [engine.MaxOdds + 1]struct{ chance, spread float64 }{1: {0.3, 0.03}, {0.7, 0.04}, {1, 0.08}, {1, 0.3}}

// plausibleTurn draws a turn that is e times less likely for each spread of
// log-odds that the network puts it below another.
func plausibleTurn(network *eval.Network, p engine.Position, spread float64, random *rand.Rand) engine.Turn {
	var board eval.Accumulator
	board.Set(network, engine.Stakes{}, engine.Situation{Position: p})
	return plausibleOn(&board, p, spread, random)
}

// plausibleOn is plausibleTurn, given the board of p.
func plausibleOn(board *eval.Accumulator, p engine.Position, spread float64, random *rand.Rand) (choice engine.Turn) {
	var room [engine.MaxTurns]engine.Turn
	top := math.Inf(-1)
	for _, turn := range p.AppendTurns(room[:0]) {
		if score := float64(board.After(turn))/float64(eval.Unit) - spread*math.Log(random.ExpFloat64()); score > top {
			choice, top = turn, score
		}
	}
	return choice
}
