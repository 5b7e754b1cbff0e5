package main

import (
	"errors"
	"fmt"
	"strconv"

	"zarsiztavla/engine"
)

// maxDepth is far past what any but a nearly finished game can be counted to.
const maxDepth = 100

func perft(args []string, std streams) error {
	if len(args) < 1 || len(args) > 2 {
		return usageError{errors.New("give a depth, and at most one position")}
	}
	depth, err := strconv.Atoi(args[0])
	if err != nil || depth < 0 || depth > maxDepth {
		return usageError{fmt.Errorf("the depth %q is not a number from 0 to %d", args[0], maxDepth)}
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
