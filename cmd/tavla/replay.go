package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"zarsiztavla/engine/record"
)

func replay(args []string, in io.Reader, out io.Writer) error {
	if len(args) != 1 {
		return usageError{errors.New("give one file, or - for standard input")}
	}
	if args[0] != "-" {
		file, err := os.Open(args[0])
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
		if _, err := fmt.Fprintln(out, game.Final, len(game.Turns), game.Result); err != nil {
			return err
		}
	}
	return nil
}
