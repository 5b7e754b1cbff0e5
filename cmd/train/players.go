package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/search"
)

const playerHelp = `A player is one of:
  random        any legal turn
  greedy        hits and makes points
  level=N       one of the site's levels
  time=100ms    the search, with that long for a turn
  nodes=N       the search, with that many positions for a turn
  depth=N       every turn to that depth; 1 is the network alone
  run=COMMAND   a program that answers as "tavla best" does; give it the rules and any odds itself
Join level, time, nodes, depth, threads=N, net=FILE and rules=v1 with commas, as in
net=new.net,time=10ms. With rules=v1 a player knows nothing of the count or of mars, and with modest
it plays only for a mars that it can see to the end. A player that is blind obeys the odds on its
turn, but looks ahead as in an even game.`

// player chooses a turn in the last position of a game.
type player func(ctx context.Context, game []engine.Position) (engine.Turn, error)

// playerName is a player as playerHelp describes it.
type playerName string

// share runs a task that many times, spread over the threads. Each thread has its own players.
func (e effort) share(
	ctx context.Context, times int, names []playerName, task func(context.Context, int, []player, *rand.Rand) error,
) error {
	group, ctx := errgroup.WithContext(ctx)
	for thread := range min(e.threads, times) {
		group.Go(func() (err error) {
			ctx, cancel := context.WithCancel(ctx)
			defer cancel()
			players := make([]player, len(names))
			for i, name := range names {
				if players[i], err = name.newPlayer(ctx, e.stakes, e.random(-1-thread*len(names)-i)); err != nil {
					return fmt.Errorf("player %q: %w", name, err)
				}
			}
			for i := thread; i < times && err == nil; i += e.threads {
				err = task(ctx, i, players, e.random(i))
			}
			return err
		})
	}
	return group.Wait()
}

// newPlayer makes a player that lasts as long as ctx.
func (name playerName) newPlayer(ctx context.Context, stakes engine.Stakes, random *rand.Rand) (player, error) {
	if command, ok := strings.CutPrefix(string(name), "run="); ok {
		return startProgram(ctx, strings.Fields(command))
	}
	if name != "random" && name != "greedy" {
		return name.searcher(stakes, random)
	}
	return func(_ context.Context, game []engine.Position) (engine.Turn, error) {
		p := game[len(game)-1]
		if name == "greedy" {
			return greedyTurn(p, random), nil
		}
		turns := p.AppendTurns(nil)
		return turns[random.IntN(len(turns))], nil
	}, nil
}

// greedyTurn is one of those that appeal most at a glance.
func greedyTurn(p engine.Position, random *rand.Rand) (choice engine.Turn) {
	top := math.Inf(-1)
	for _, turn := range p.AppendTurns(nil) {
		if appeal := float64(bot.Instinct(p, turn)) + random.Float64(); appeal > top {
			choice, top = turn, appeal
		}
	}
	return choice
}

func (name playerName) searcher(stakes engine.Stakes, random *rand.Rand) (player, error) {
	var config search.Config
	var level game.Level
	var blind bool
	limits := search.Limits{Stakes: stakes, Ambitious: true}
	counts := map[string]*int{"nodes": &limits.Nodes, "depth": &limits.Depth, "threads": &config.Threads}
	for setting := range strings.SplitSeq(string(name), ",") {
		var err error
		switch key, value, _ := strings.Cut(setting, "="); {
		case key == "net":
			config.Network, err = readNetwork(value)
		case key == "rules":
			limits.Stakes = engine.Stakes{}
			limits.Stakes.Ruleset, err = engine.ParseRuleset(value)
		case setting == "modest":
			limits.Ambitious = false
		case setting == "blind":
			blind = true
		case key == "level":
			level, err = game.ParseLevel(value)
		case key == "time":
			limits.Time, err = time.ParseDuration(value)
		case counts[key] != nil:
			err = (*count)(counts[key]).Set(value)
		default:
			return nil, fmt.Errorf("%q means nothing here\n%s", key, playerHelp)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", setting, err)
		}
	}
	if level != 0 {
		if blind || limits.Depth != 0 || limits.Nodes != 0 && level != game.MaxLevel {
			return nil, errors.New("a level takes no depth and is never blind, and only level 5 takes nodes")
		}
		computer := bot.New(config, random).For(limits.Stakes)
		return func(ctx context.Context, game []engine.Position) (engine.Turn, error) {
			if limits.Nodes != 0 {
				result, err := computer.ChooseWithin(ctx, game, level, limits.Nodes)
				return result.Turn, err
			}
			result, err := computer.Choose(ctx, game, level, cmp.Or(limits.Time, 100*time.Millisecond))
			return result.Turn, err
		}, nil
	}
	if limits.Time <= 0 && limits.Nodes == 0 && limits.Depth == 0 {
		return nil, errors.New("it needs a level, or a time, nodes or depth above zero")
	}
	searcher := search.New(config)
	return func(ctx context.Context, game []engine.Position) (engine.Turn, error) {
		if blind {
			game, limits.Only = blindTo(game)
		}
		result, err := searcher.Best(ctx, game, limits)
		return result.Turn, err
	}, nil
}

// blindTo returns a game without its odds, and which of its last position's turns they allow.
func blindTo(game []engine.Position) (even []engine.Position, allowed func(engine.Turn) bool) {
	for _, p := range game {
		even = append(even, p.Even())
	}
	return even, func(t engine.Turn) bool { return game[len(game)-1].MayChoose(t.Number()) }
}
