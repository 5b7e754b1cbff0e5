package main

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/search"
)

// maxThreads is as many as fit in a search's memory.
const maxThreads = 16

func best(args []string, std streams) error {
	flags, level := flag.NewFlagSet("best", flag.ContinueOnError), game.MaxLevel
	flags.Func("level", "", func(text string) (err error) {
		level, err = game.ParseLevel(text)
		return err
	})
	var stakes engine.Stakes
	flags.Func("rules", "", func(text string) (err error) {
		stakes.Ruleset, err = engine.ParseRuleset(text)
		return err
	})
	limit, threads := movetimeFlag(flags), flags.Int("threads", 1, "")
	switch err := parseFlags(flags, args); {
	case err != nil:
		return err
	case *threads < 1 || *threads > maxThreads:
		return usageError{fmt.Errorf("--threads is from 1 to %d, not %d", maxThreads, *threads)}
	}
	computer := bot.New(search.Config{Threads: *threads}, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))).For(stakes)
	return answerLines(std, func(line string) (string, error) {
		game, err := parseGame(line)
		if err != nil {
			return "", err
		}
		if end := stakes.Ruleset.Ending(game); stakes.Ruleset == engine.Tournament && end.Stop != 0 {
			return "", engine.ErrGameOver
		}
		chosen, err := computer.Choose(context.Background(), game, level, *limit)
		if err != nil {
			return "", err
		}
		return fmt.Sprintf("%v %.3f %v", game[len(game)-1].Play(chosen.Turn), chosen.Expected, chosen.Turn), nil
	})
}

// parseGame reads positions, each of which a legal turn leads to from the one before.
func parseGame(line string) ([]engine.Position, error) {
	var game []engine.Position
	var turns []engine.Turn
	for i, text := range strings.Fields(line) {
		p, err := engine.ParsePosition(text)
		if err != nil {
			return nil, err
		}
		if i > 0 && !slices.ContainsFunc(turns, func(t engine.Turn) bool { return game[i-1].Play(t) == p }) {
			return nil, fmt.Errorf("no legal turn leads from %v to %v; give the game so far, oldest first", game[i-1], p)
		}
		game, turns = append(game, p), p.AppendTurns(turns[:0])
	}
	return game, nil
}
