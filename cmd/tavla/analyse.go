package main

import (
	"context"
	"encoding/json"
	"flag"

	"zarsiztavla/engine"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/record"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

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

func analyse(args []string, std streams) error {
	flags := flag.NewFlagSet("analyse", flag.ContinueOnError)
	limit := movetimeFlag(flags)
	files, err := parseArguments(flags, args)
	if err != nil {
		return err
	}
	// The time stands for a number of positions, so that the answer is always the same. By default it is the site's.
	effort, times := coach.Usual(), float64(*limit)/float64(usualMovetime)
	effort.Nodes, effort.SolverNodes = max(int(times*float64(effort.Nodes)), 1), max(int(times*float64(effort.SolverNodes)), 1)
	judge, lines := coach.New(search.Config{Memory: coach.Memory}, effort), json.NewEncoder(std.out)
	return eachGame(files, std.in, func(game record.Game) error {
		bar, ply := newProgressBar(std.errs, len(game.Turns)), 0
		defer bar.clear()
		bar.show(0)
		for v, err := range judge.For(game.Stakes()).Review(context.Background(), []engine.Position{game.Start}, game.Turns) {
			if err != nil {
				return err
			}
			bar.clear()
			if err := lines.Encode(analysed{ply, game.Turns[ply].String(), v.Best.String(), v.Loss, v.Mark(), v.NumberLoss, review.Plain(v.After), v.Solved}); err != nil {
				return err
			}
			ply++
			bar.show(ply)
		}
		return nil
	})
}
