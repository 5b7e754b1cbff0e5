package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
	"zarsiztavla/engine/match"
)

// An opening is a few turns that are all reasonable, so that it decides little.
const (
	openingPlies  = 4
	openingSpread = 0.1
)

func arenaCommand(flags *flag.FlagSet) action {
	var e effort
	e.declare(flags, 400)
	e.declareRules(flags)
	return func(ctx context.Context, args []string, out, status io.Writer) error {
		if len(args) != 2 {
			return errors.New("give two players, after the flags")
		}
		if e.games%2 != 0 {
			return errors.New("the number of games must be even, since each opening is played from both sides")
		}
		t, err := e.arena(ctx, [2]playerName{playerName(args[0]), playerName(args[1])}, status)
		if t.games() > 0 {
			fmt.Fprintf(out, "%s against %s: %v\n", args[0], args[1], t)
		}
		return err
	}
}

// arena returns the first player's results, even if it is cut short.
func (e effort) arena(ctx context.Context, names [2]playerName, status io.Writer) (t tally, err error) {
	var lock sync.Mutex
	bar := newProgress(status, e.games, time.Now)
	defer bar.end()
	err = e.share(ctx, e.games/2, names[:], func(ctx context.Context, _ int, players []player, random *rand.Rand) error {
		var points [2]halfPoints
		opening := randomOpening(randomStart(random), random)
		for first := range match.Seat(2) {
			game, err := e.playOut(ctx, opening, [2]player{players[first], players[first.Other()]})
			if err != nil {
				return err
			}
			points[first] = pointsOf(game.State, first)
		}
		lock.Lock()
		defer lock.Unlock()
		t.add(points)
		bar.show(t.games(), t.String())
		return nil
	})
	return t, err
}

type opening struct {
	start engine.Position
	turns []engine.Turn
}

func randomOpening(start engine.Position, random *rand.Rand) opening {
	o := opening{start: start}
	for p := start; len(o.turns) < openingPlies; p = p.Play(o.turns[len(o.turns)-1]) {
		o.turns = append(o.turns, plausibleTurn(eval.Default(), p, openingSpread, random))
	}
	return o
}

// playOut plays a game under the site's own rules. The Challenger moves first.
func (e effort) playOut(ctx context.Context, o opening, players [2]player) (*match.Line, error) {
	terms := match.Terms{Ruleset: e.stakes.Ruleset}
	line, game := &match.Line{Match: terms.Game(match.Series{}).From(o.start, match.Challenger)}, []engine.Position{o.start}
	for !line.Over() {
		var turn engine.Turn
		var err error
		if line.Ply < len(o.turns) {
			turn = o.turns[line.Ply]
		} else if turn, err = players[line.ToMove()](ctx, game); err != nil {
			return nil, err
		}
		if err := line.Play(turn.String()); err != nil {
			return nil, fmt.Errorf("%v in %v: %w", turn, line.Position, err)
		}
		game = append(game, line.Position)
	}
	return line, ctx.Err()
}
