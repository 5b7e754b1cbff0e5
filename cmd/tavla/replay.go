package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"zarsiztavla/engine/record"
)

func replay(args []string, std streams) error {
	return eachGame(args, std.in, func(game record.Game) error {
		_, err := fmt.Fprintln(std.out, game.Final(), len(game.Turns), game.Result)
		return err
	})
}

// eachGame reads the one record file that files must name.
func eachGame(files []string, in io.Reader, take func(record.Game) error) error {
	if len(files) != 1 {
		return usageError{errors.New("give one file, or - for standard input")}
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
		if err == nil {
			err = take(game)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
