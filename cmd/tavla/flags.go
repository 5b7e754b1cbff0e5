package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"strconv"
	"time"
)

const (
	defaultDatabase = "tavla.db"
	defaultMovetime = 100 * time.Millisecond
	// maxPoolThreads is the limit for --threads. It is far more than any machine's cores, and only catches mistakes.
	maxPoolThreads = 1024
)

// newFlags is a set that prints nothing itself, since run reports every mistake.
func newFlags() *flag.FlagSet {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags
}

// parseFlagsAnywhere lets flags come after an argument too, which ffcli does not. It returns the arguments.
func parseFlagsAnywhere(flags *flag.FlagSet, args []string) (rest []string, err error) {
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		if flags.NArg() == 0 {
			return rest, nil
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
}

// noArguments is the check of a command that takes nothing but flags.
func noArguments(args []string) error {
	if len(args) > 0 {
		return usageErrorf("unexpected argument %q", args[0])
	}
	return nil
}

// databaseFlags is a new set with --db in it.
func databaseFlags() (flags *flag.FlagSet, database *string) {
	flags = newFlags()
	return flags, flags.String("db", defaultDatabase, "the site's database `file`")
}

func logLevelFlag(flags *flag.FlagSet, level *slog.Level) {
	flags.TextVar(level, "log-level", slog.LevelInfo, "the lowest `level` that is logged: debug, info, warn or error")
}

func threadsFlag(flags *flag.FlagSet, threads *int, byDefault int) {
	*threads = byDefault
	meaning := fmt.Sprintf("the `number` of threads that the engine takes (default %d on this machine)", byDefault)
	flags.Func("threads", meaning, func(text string) (err error) {
		if *threads, err = strconv.Atoi(text); err != nil || *threads < 1 || *threads > maxPoolThreads {
			return fmt.Errorf("give a number from 1 to %d", maxPoolThreads)
		}
		return nil
	})
}

func movetimeFlag(flags *flag.FlagSet, meaning string) *time.Duration {
	limit := defaultMovetime
	flags.Func("movetime", fmt.Sprintf("%s (default %v)", meaning, limit), func(text string) (err error) {
		if limit, err = time.ParseDuration(text); err != nil || limit <= 0 {
			return errors.New("give a time above zero, with its unit, as in 100ms or 5s")
		}
		return nil
	})
	return &limit
}
