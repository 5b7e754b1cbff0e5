// Command train teaches a network by self-play, measures players against each
// other, and mines and grades puzzles.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/peterbourgon/ff/v3/ffcli"
)

// An action writes its result to out, and its progress to status.
type action func(ctx context.Context, args []string, out, status io.Writer) error

// commands lists every command. Each one's function declares its flags and returns its action.
func commands(out, errs io.Writer) []*ffcli.Command {
	build := func(declare func(*flag.FlagSet) action, c ffcli.Command) *ffcli.Command {
		c.FlagSet = newFlags(errs)
		do := declare(c.FlagSet)
		c.Exec = func(ctx context.Context, args []string) error { return do(ctx, args, out, errs) }
		return &c
	}
	return []*ffcli.Command{
		build(learnCommand, ffcli.Command{
			Name:       "learn",
			ShortUsage: "train learn [FLAGS] FILE",
			ShortHelp:  "Train a network by self-play, saving it to FILE as it goes.",
		}),
		build(arenaCommand, ffcli.Command{
			Name:       "arena",
			ShortUsage: "train arena [FLAGS] PLAYER PLAYER",
			ShortHelp:  "Play two players against each other.",
			LongHelp:   playerHelp,
		}),
		build(studyCommand, ffcli.Command{
			Name:       "study",
			ShortUsage: "train study [FLAGS] PLAYER",
			ShortHelp:  "Play a player against itself from the start, and report what the game is like.",
			LongHelp:   playerHelp,
		}),
		build(principlesCommand, ffcli.Command{
			Name:       "principles",
			ShortUsage: "train principles [FLAGS] PLAYER",
			ShortHelp:  "Play a player against itself, and report which rules of thumb its games bear out.",
			LongHelp:   playerHelp,
		}),
		build(puzzlesCommand, ffcli.Command{
			Name:       "puzzles",
			ShortUsage: "train puzzles [FLAGS]",
			ShortHelp:  "Mine puzzles from self-play, and print them as engine/puzzle/puzzles.txt has them.",
		}),
		build(gradeCommand, ffcli.Command{
			Name:       "grade",
			ShortUsage: "train grade [FLAGS]",
			ShortHelp:  "Find each puzzle's grade and theme afresh, and print the puzzles in the same way.",
		}),
		build(schoolCommand, ffcli.Command{
			Name:       "school",
			ShortUsage: "train school [FLAGS]",
			ShortHelp:  "Score every turn of the school's positions, and print them as engine/school/scores.txt has them.",
		}),
	}
}

func newFlags(errs io.Writer) *flag.FlagSet {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(errs)
	return flags
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// run returns the exit status: 1 for a failure, and 2 for a mistaken call.
func run(ctx context.Context, args []string, out, errs io.Writer) int {
	root := &ffcli.Command{
		ShortUsage:  "train COMMAND [FLAGS] [ARGUMENTS]",
		LongHelp:    "With --help, a command explains its flags.",
		FlagSet:     newFlags(errs),
		Subcommands: commands(out, errs),
	}
	err := root.Parse(args)
	if _, noCommand := errors.AsType[ffcli.NoExecError](err); noCommand {
		if root.FlagSet.NArg() > 0 {
			fmt.Fprintf(errs, "train: there is no command %q\n", root.FlagSet.Arg(0))
		}
		root.FlagSet.Usage()
		return 2
	}
	name := root.FlagSet.Arg(0)
	if errors.Is(err, flag.ErrHelp) && name != "" && args[0] == name {
		return 0
	}
	if err != nil {
		return 2 // The flag package has already printed the mistake.
	}
	if err := root.Run(ctx); err != nil {
		fmt.Fprintf(errs, "train %s: %v\n", name, err)
		return 1
	}
	return 0
}
