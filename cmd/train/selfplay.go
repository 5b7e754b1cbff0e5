package main

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
	"zarsiztavla/engine/search"
)

const (
	// lambda is how much of a position's target comes from later in the game,
	// and not from its own search: TD(λ).
	lambda = 0.7
	// discount draws each target a little towards a half for every ply, so that
	// of two wins the quicker scores more.
	discount = 0.9995
	// settled is the expected score beyond which most games are not played out.
	settled = 0.95
)

// The shares of games that are played to the end, and in which one side is
// careless. The network has to know such positions too.
const (
	playedOut = 0.15
	careless  = 0.04
)

type selfPlay struct {
	network  *eval.Network
	searcher *search.Searcher
	nodes    int
}

// appendGame plays a game, and appends a sample for each of its positions.
func (s selfPlay) appendGame(ctx context.Context, samples []eval.Sample, random *rand.Rand) ([]eval.Sample, error) {
	kind, carelessSide, carelessness := random.Float64(), random.IntN(2), 3*random.Float64()
	game, first := []engine.Position{randomStart(random)}, len(samples)
	var strayed []bool // whether another turn than the best was played
	for ply := 0; ply < engine.MaxPlies; ply++ {
		p := game[ply]
		best, err := s.searcher.Best(ctx, game, search.Limits{Nodes: s.nodes})
		if err != nil {
			return samples, err
		}
		turn := best.Turn
		if kind < careless && ply%2 == carelessSide {
			turn = plausibleTurn(s.network, p, carelessness, random)
		} else if chance, spread := straying(ply, best.Expected); random.Float64() < chance {
			turn = plausibleTurn(s.network, p, spread, random)
		}
		samples, strayed = append(samples, eval.Sample{Position: p, Expected: float32(best.Expected)}), append(strayed, turn != best.Turn)
		next := p.Play(turn)
		if next.Over() || slices.Contains(game, next) || kind >= playedOut && max(best.Expected, 1-best.Expected) > settled {
			break
		}
		game = append(game, next)
	}
	lookBack(samples[first:], strayed)
	return samples, nil
}

// straying is how often and how far a player tries something else. Whoever is
// ahead does so more, which keeps games close, and close games teach the most.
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

// lookBack blends each score with what followed, up to the next turn that strayed.
func lookBack(game []eval.Sample, strayed []bool) {
	for i := len(game) - 1; i >= 0; i-- {
		target := game[i].Expected
		if i+1 < len(game) && !strayed[i] {
			target += lambda * (1 - game[i+1].Expected - target)
		}
		game[i].Expected = 0.5 + discount*(target-0.5)
	}
}

func randomStart(random *rand.Rand) engine.Position {
	for {
		if p, err := engine.Start(engine.Number(1+random.IntN(6)), engine.Number(1+random.IntN(6))); err == nil {
			return p
		}
	}
}

// plausibleTurn draws a turn that is e times less likely for each spread of
// log-odds that the network puts it below another.
func plausibleTurn(network *eval.Network, p engine.Position, spread float64, random *rand.Rand) (choice engine.Turn) {
	var board eval.Board
	var room [engine.MaxTurns]engine.Turn
	board.Set(network, p)
	top := math.Inf(-1)
	for _, turn := range p.AppendTurns(room[:0]) {
		if score := float64(board.After(turn))/float64(eval.Unit) - spread*math.Log(random.ExpFloat64()); score > top {
			choice, top = turn, score
		}
	}
	return choice
}
