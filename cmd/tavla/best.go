package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/peterbourgon/ff/v3/ffcli"

	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/search"
)

// maxSearchThreads is as many threads as fit in the memory of one search.
const maxSearchThreads = 16

// moversOdds are the odds as the player who is to move in a game's last position sees them.
type moversOdds struct{ gives, takes engine.Odds }

// apply puts the odds on each position of a game. They limit only the numbers that are yet to be chosen.
func (o moversOdds) apply(game []engine.Position) {
	for i, p := range slices.Backward(game) {
		game[i] = p.AtOdds(o.gives, o.takes)
		o.gives, o.takes = o.takes, o.gives
	}
}

func bestCommand(std streams) *ffcli.Command {
	flags, level := newFlags(), game.MaxLevel
	flags.Func("level", "the `level`, from 1 to 5, or between as in 3.3 (default 5)", func(text string) (err error) {
		level, err = game.ParseLevel(text)
		return err
	})
	var stakes engine.Stakes
	flags.Func("rules", "the `ruleset`: v1 is Classic, and v2 Tournament (default v1)", func(text string) (err error) {
		stakes.Ruleset, err = engine.ParseRuleset(text)
		return err
	})
	var odds moversOdds
	flags.Func("gives", "the `odds`, from 1 to 4, that the player to move gives", func(text string) (err error) {
		odds.gives, err = engine.ParseOdds(text)
		return err
	})
	flags.Func("takes", "the `odds`, from 1 to 4, that the opponent gives", func(text string) (err error) {
		odds.takes, err = engine.ParseOdds(text)
		return err
	})
	limit := movetimeFlag(flags, "the `time` for a turn at level 5")
	threads := flags.Int("threads", 1, "the `number` of threads at level 5, from 1 to 16")
	return &ffcli.Command{
		Name:       "best",
		ShortUsage: "tavla best [--rules v1|v2] [--gives N | --takes N] [--level 1-5] [--movetime 100ms] [--threads N]",
		ShortHelp: "For each line of positions (a game so far, or just one), " +
			"print the position after the computer's turn, its expected score and the turn.",
		FlagSet: flags,
		Exec: func(ctx context.Context, args []string) error {
			if err := noArguments(args); err != nil {
				return err
			}
			if *threads < 1 || *threads > maxSearchThreads {
				return usageErrorf("--threads is from 1 to %d, not %d", maxSearchThreads, *threads)
			}
			if odds.gives != 0 && odds.takes != 0 {
				return usageErrorf("only one player gives odds, so use --gives or --takes, and not both")
			}
			return best(ctx, stakes, odds, level, *limit, *threads, std)
		},
	}
}

func best(
	ctx context.Context, stakes engine.Stakes, odds moversOdds, level game.Level, limit time.Duration, threads int,
	std streams,
) error {
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	computer := bot.New(search.Config{Threads: threads}, random).For(stakes)
	return answerLines(std, func(line string) (string, error) {
		game, err := parseGame(line)
		if err != nil {
			return "", err
		}
		odds.apply(game)
		if end := stakes.Ruleset.Ending(game); stakes.Ruleset == engine.Tournament && end.Stop != 0 {
			return "", engine.ErrGameOver
		}
		chosen, err := computer.Choose(ctx, game, level, limit)
		if err != nil {
			return "", err
		}
		return fmt.Sprintf("%v %.3f %v", game[len(game)-1].Play(chosen.Turn), chosen.Expected, chosen.Turn), nil
	})
}

// parseGame reads a line of positions. Each must follow from the one before by a legal turn.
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
