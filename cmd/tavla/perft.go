package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/peterbourgon/ff/v3/ffcli"

	"zarsiztavla/engine"
)

// maxDepth is the limit for perft's depth. Only a game that is nearly over can be counted that deep.
const maxDepth = 100

func perftCommand(std streams) *ffcli.Command {
	return &ffcli.Command{
		Name:       "perft",
		ShortUsage: "tavla perft DEPTH [POSITION]",
		ShortHelp:  "Count the sequences of turns of that length.",
		Exec: func(_ context.Context, args []string) error {
			return perft(args, std)
		},
	}
}

func perft(args []string, std streams) error {
	if len(args) < 1 || len(args) > 2 {
		return usageErrorf("give a depth, and at most one position")
	}
	depth, err := strconv.Atoi(args[0])
	if err != nil || depth < 0 || depth > maxDepth {
		return usageErrorf("the depth %q is not a number from 0 to %d", args[0], maxDepth)
	}
	p := engine.DefaultStart()
	if len(args) == 2 {
		if p, err = engine.ParsePosition(args[1]); err != nil {
			return err
		}
	}
	_, err = fmt.Fprintln(std.out, engine.Perft(p, depth))
	return err
}
