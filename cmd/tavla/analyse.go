package main

import (
	"context"
	"encoding/json"
	"time"

	"github.com/peterbourgon/ff/v3/ffcli"

	"zarsiztavla/engine"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/record"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

// analysed is the line that is printed for one turn.
type analysed struct {
	Ply        int         `json:"ply"`
	Turn       string      `json:"turn"`
	Best       string      `json:"best"`
	Loss       float64     `json:"loss"`
	Mark       review.Mark `json:"mark"`
	NumberLoss float64     `json:"number_loss"`
	Expected   float64     `json:"expected"`
	Solved     bool        `json:"solved"`
}

func analyseCommand(std streams) *ffcli.Command {
	flags := newFlags()
	limit := movetimeFlag(flags, "about the most `time` to give a turn; most turns take a third of it")
	return &ffcli.Command{
		Name:       "analyse",
		ShortUsage: "tavla analyse [--movetime 100ms] FILE",
		ShortHelp:  "For each turn of a record file, print a JSON line with the best turn and what was lost.",
		FlagSet:    flags,
		Exec: func(ctx context.Context, args []string) error {
			return analyse(ctx, args, *limit, std)
		},
	}
}

func analyse(ctx context.Context, files []string, limit time.Duration, std streams) error {
	// The time is turned into a number of positions, so that every run gives the same answer.
	// The default time gives the number that the site uses.
	effort, times := coach.Usual(), float64(limit)/float64(defaultMovetime)
	effort.Nodes = max(int(times*float64(effort.Nodes)), 1)
	effort.SolverNodes = max(int(times*float64(effort.SolverNodes)), 1)
	judge, lines := coach.New(search.Config{Memory: coach.Memory}, effort), json.NewEncoder(std.out)
	return eachGame(files, std.in, func(game record.Game) error {
		bar, ply := newProgressBar(std.errs, len(game.Turns)), 0
		defer bar.clear()
		bar.show(0)
		for v, err := range judge.For(game.Stakes()).Review(ctx, []engine.Position{game.Start}, game.Turns) {
			if err != nil {
				return err
			}
			bar.clear()
			line := analysed{
				Ply: ply, Turn: game.Turns[ply].String(), Best: v.Best.String(), Loss: v.Loss, Mark: v.Mark(),
				NumberLoss: v.NumberLoss, Expected: review.Plain(v.After), Solved: v.Solved,
			}
			if err := lines.Encode(line); err != nil {
				return err
			}
			ply++
			bar.show(ply)
		}
		return nil
	})
}
