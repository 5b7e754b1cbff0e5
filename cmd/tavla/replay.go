package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/peterbourgon/ff/v3/ffcli"

	"zarsiztavla/engine/record"
)

func replayCommand(std streams) *ffcli.Command {
	return &ffcli.Command{
		Name:       "replay",
		ShortUsage: "tavla replay FILE",
		ShortHelp: "For each game in a record file (- is standard input), " +
			"print its final position, turns and result.",
		Exec: func(_ context.Context, args []string) error {
			return replay(args, std)
		},
	}
}

func replay(args []string, std streams) error {
	return eachGame(args, std.in, func(game record.Game) error {
		_, err := fmt.Fprintln(std.out, game.Final(), len(game.Turns), game.Result)
		return err
	})
}

// eachGame calls take with each game of a record file. files must name exactly one.
func eachGame(files []string, in io.Reader, take func(record.Game) error) error {
	if len(files) != 1 {
		return usageErrorf("give one file, or - for standard input")
	}
	if files[0] != "-" {
		file, err := os.Open(files[0])
		if err != nil {
			return err
		}
		defer file.Close()
		in = file
	}
	for game, err := range record.Read(in) {
		if err != nil {
			return err
		}
		if err := take(game); err != nil {
			return err
		}
	}
	return nil
}
