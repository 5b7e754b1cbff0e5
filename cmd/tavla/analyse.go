package main

import (
	"context"
	"encoding/json"
	"math"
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
	*explained
}

// summary is the line that --summary prints for a game. A player who never had a choice has no accuracy.
type summary struct {
	Accuracy [2]*float64 `json:"accuracy"`
}

// analysis is what the flags of analyse ask for.
type analysis struct {
	judge            *coach.Coach
	reasons, summary bool
	std              streams
}

func analyseCommand(std streams) *ffcli.Command {
	flags, a := newFlags(), analysis{std: std}
	limit := movetimeFlag(flags, "about the most `time` to give a turn; most turns take a third of it")
	flags.BoolVar(&a.reasons, "reasons", false, "add to each marked turn what follows it, and why it is worse")
	flags.BoolVar(&a.summary, "summary", false, "print only a line for each game, with the players' accuracy")
	return &ffcli.Command{
		Name:       "analyse",
		ShortUsage: "tavla analyse [--movetime 100ms] [--reasons] [--summary] FILE",
		ShortHelp:  "For each turn of a record file, print a JSON line with the best turn and what was lost.",
		FlagSet:    flags,
		Exec: func(ctx context.Context, files []string) error {
			a.judge = coach.New(search.Config{Memory: coach.Memory}, effortFor(*limit))
			return eachGame(files, std.in, func(game record.Game) error { return a.print(ctx, game) })
		},
	}
}

// effortFor turns a time into a number of positions, so that every run gives the same answer. The default time gives
// the number that the site uses.
func effortFor(limit time.Duration) search.Limits {
	effort, times := coach.Usual(), float64(limit)/float64(defaultMovetime)
	effort.Nodes = max(int(times*float64(effort.Nodes)), 1)
	effort.SolverNodes = max(int(times*float64(effort.SolverNodes)), 1)
	return effort
}

func (a analysis) print(ctx context.Context, game record.Game) error {
	judge, lines, positions := a.judge.For(game.Stakes()), json.NewEncoder(a.std.out), game.Positions()
	bar := newProgressBar(a.std.errs, len(game.Turns))
	defer bar.clear()
	bar.show(0)
	var verdicts review.Review
	for v, err := range judge.Review(ctx, positions[:1], game.Turns) {
		if err != nil {
			return err
		}
		ply := len(verdicts)
		verdicts = append(verdicts, v)
		if !a.summary {
			line, err := a.lineFor(ctx, judge, positions[:ply+1], game.Turns[ply], v)
			if err != nil {
				return err
			}
			bar.clear()
			if err := lines.Encode(line); err != nil {
				return err
			}
		}
		bar.show(len(verdicts))
	}
	if !a.summary {
		return nil
	}
	bar.clear()
	return lines.Encode(summaryOf(verdicts))
}

func (a analysis) lineFor(
	ctx context.Context, judge *coach.Coach, game []engine.Position, turn engine.Turn, v review.Verdict,
) (analysed, error) {
	line := analysed{
		Ply: len(game) - 1, Turn: turn.String(), Best: v.Best.String(), Loss: v.Loss, Mark: v.Mark(),
		NumberLoss: v.NumberLoss, Expected: review.Plain(v.After), Solved: v.Solved,
	}
	if !a.reasons || v.Mark() == review.Sound {
		return line, nil
	}
	e, err := judge.Explain(ctx, game, turn, v)
	if err != nil {
		return line, err
	}
	line.explained = explainedIn(ctx, game[len(game)-1], e)
	return line, nil
}

func summaryOf(verdicts review.Review) (s summary) {
	for player := range s.Accuracy {
		if tally := verdicts.Tally(player); tally.Turns > 0 {
			s.Accuracy[player] = new(math.Round(100*tally.Accuracy()) / 100)
		}
	}
	return s
}
