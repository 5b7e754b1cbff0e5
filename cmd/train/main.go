// Command train teaches a network by self-play, measures players against each
// other, and mines puzzles.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
)

// A command declares its flags, and returns what to do once they are parsed.
type command struct {
	name, arguments, summary string
	prepare                  func(flags *flag.FlagSet) action
}

// An action writes its result to out, and its progress to status.
type action func(ctx context.Context, args []string, out, status io.Writer) error

var commands = []command{
	{"learn", "[FLAGS] FILE", "Train a network by self-play, saving it to FILE as it goes.", learnCommand},
	{"arena", "[FLAGS] PLAYER PLAYER", "Play two players against each other.\n" + playerHelp, arenaCommand},
	{
		"study", "[FLAGS] PLAYER",
		"Play a player against itself from the start, and report what the game is like.", studyCommand,
	},
	{
		"puzzles", "[FLAGS]",
		"Mine puzzles from self-play, and print them as engine/puzzle/puzzles.txt has them.", puzzlesCommand,
	},
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// run returns the exit status: 1 for a failure, and 2 for a mistaken call.
func run(ctx context.Context, args []string, out, errs io.Writer) int {
	for _, c := range commands {
		if len(args) > 0 && args[0] == c.name {
			return c.call(ctx, args[1:], out, errs)
		}
	}
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		fmt.Fprintf(errs, "train: there is no command %q\n", args[0])
	}
	fmt.Fprintln(errs, "Usage, with --help after a command for its flags:")
	for _, c := range commands {
		fmt.Fprintf(errs, "\ntrain %s %s\n%s\n", c.name, c.arguments, c.summary)
	}
	return 2
}

func (c command) call(ctx context.Context, args []string, out, errs io.Writer) int {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(errs)
	flags.Usage = func() {
		fmt.Fprintf(errs, "Usage: train %s %s\n%s\n", c.name, c.arguments, c.summary)
		flags.PrintDefaults()
	}
	do := c.prepare(flags)
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	if err := do(ctx, flags.Args(), out, errs); err != nil {
		fmt.Fprintf(errs, "train %s: %v\n", c.name, err)
		return 1
	}
	return 0
}
