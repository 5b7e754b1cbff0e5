package main

import (
	"cmp"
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
	"zarsiztavla/engine/game"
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
	flags.Float64Var(&e.gain, "gain", 0, "stop once a sequential test tells a gain of so many `Elo` from none")
	flags.Func("odds", "the first player gives up the numbers from 1 to this `number`", func(text string) (err error) {
		e.odds, err = engine.ParseOdds(text)
		return err
	})
	mars := flags.Bool("mars", false,
		"count a mars double, and give both games of a pair to whoever has more points from them")
	return func(ctx context.Context, args []string, out, status io.Writer) error {
		if len(args) != 2 {
			return errors.New("give two players, after the flags")
		}
		if e.stakes.Mars = [2]bool{*mars, *mars}; *mars && e.stakes.Ruleset == engine.Classic {
			return errors.New("there is a mars only under --rules v2")
		}
		if e.games%2 != 0 {
			return errors.New("the number of games must be even, since each opening is played from both sides")
		}
		t, err := e.arena(ctx, [2]playerName{playerName(args[0]), playerName(args[1])}, status)
		if t.games() > 0 {
			fmt.Fprintf(out, "%s against %s: %v\n", args[0], args[1], t)
		}
		if e.gain > 0 {
			fmt.Fprintln(out, "The sequential test:", t.test(e.gain))
		}
		return err
	}
}

var errDecided = errors.New("the sequential test has decided")

// arena returns the first player's results, even if it is cut short.
func (e effort) arena(ctx context.Context, names [2]playerName, status io.Writer) (t tally, err error) {
	var lock sync.Mutex
	bar := newProgress(status, e.games, time.Now)
	defer bar.end()
	playPair := func(ctx context.Context, _ int, players []player, random *rand.Rand) error {
		var points [2]halfPoints
		var lead int
		openings := e.openings(random)
		for first := range game.Seat(2) {
			game, err := e.playOut(ctx, openings[first], [2]player{players[first], players[first.Other()]})
			if err != nil {
				return err
			}
			points[first] = pointsOf(game.State, first)
			if lead += int(points[first]) - 1; game.Mars() {
				lead += int(points[first]) - 1
			}
		}
		if e.stakes.Mars[0] && lead != 0 {
			won := halfPoints(1 + cmp.Compare(lead, 0))
			points = [2]halfPoints{won, won}
		}
		lock.Lock()
		defer lock.Unlock()
		if e.gain > 0 && t.test(e.gain) != undecided {
			return errDecided
		}
		t.add(points)
		bar.show(t.games(), t.String())
		return nil
	}
	err = e.share(ctx, e.games/2, names[:], playPair)
	if errors.Is(err, errDecided) {
		err = nil
	}
	return t, err
}

// prelude is how a game begins, before the players take over.
type prelude struct {
	start engine.Position
	turns []engine.Turn
}

// openings returns how a pair of games begins: the one that the first player starts, and the other. They are the same
// unless the first player gives odds.
func (e effort) openings(random *rand.Rand) [2]prelude {
	if e.odds == 0 {
		same := randomOpening(randomStart(random), random)
		return [2]prelude{same, same}
	}
	start := giving(randomStart(random), e.odds, random)
	return [2]prelude{randomOpening(start, random), randomOpening(start.Flipped(), random)}
}

func randomOpening(start engine.Position, random *rand.Rand) prelude {
	return variedOpening(start, engine.Stakes{}, openingSpread, random)
}

// variedOpening draws the first few turns of a game at random. It draws none if the spread is zero.
func variedOpening(start engine.Position, stakes engine.Stakes, spread float64, random *rand.Rand) prelude {
	o := prelude{start: start}
	for at := (engine.Situation{Position: start}); spread > 0 && at.Ply < openingPlies; at = at.Play(o.turns[at.Ply]) {
		var board eval.Accumulator
		board.Set(eval.For(stakes.Ruleset, start), stakes, at)
		o.turns = append(o.turns, plausibleOn(&board, at.Position, spread, random))
	}
	return o
}

// playOut plays a game under the site's own rules. The Challenger moves first.
func (e effort) playOut(ctx context.Context, o prelude, players [2]player) (*game.Line, error) {
	gives, takes := o.start.Odds()
	terms := game.Terms{Ruleset: e.stakes.Ruleset, Odds: game.OddsBy(game.Challenger, gives)}
	if takes > 0 {
		terms.Odds = game.OddsBy(game.Accepter, takes)
	}
	line, game := &game.Line{Game: terms.NewGame(game.Match{}).From(o.start, game.Challenger)}, []engine.Position{o.start}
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
