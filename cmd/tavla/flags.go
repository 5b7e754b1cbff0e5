package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"time"

	"github.com/peterbourgon/ff/v3"
)

const defaultDatabase = "tavla.db"

func databaseFlag(flags *flag.FlagSet, path *string) {
	flags.StringVar(path, "db", defaultDatabase, "")
}

// parseArguments returns what is not a flag. Flags may come before or after it, and
// override the environment.
func parseArguments(flags *flag.FlagSet, args []string) (rest []string, err error) {
	flags.SetOutput(io.Discard)
	for {
		if err := flags.Parse(args); err != nil {
			return nil, usageError{err}
		}
		if flags.NArg() == 0 {
			break
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
	if err := ff.Parse(flags, nil, ff.WithEnvVarPrefix("TAVLA")); err != nil {
		return nil, usageError{err}
	}
	return rest, nil
}

// parseFlags is for a command that takes nothing but flags.
func parseFlags(flags *flag.FlagSet, args []string) error {
	rest, err := parseArguments(flags, args)
	if len(rest) > 0 {
		return usageError{fmt.Errorf("unexpected argument %q", rest[0])}
	}
	return err
}

// readDatabase reads --db, besides any other flags, and returns the arguments.
func readDatabase(flags *flag.FlagSet, args []string) (database string, rest []string, err error) {
	databaseFlag(flags, &database)
	rest, err = parseArguments(flags, args)
	return database, rest, err
}

// readTarget reads --db and the one argument, which is what.
func readTarget(args []string, what string) (database, target string, err error) {
	database, rest, err := readDatabase(flag.NewFlagSet("", flag.ContinueOnError), args)
	if err != nil || len(rest) != 1 {
		return "", "", cmp.Or(err, error(usageError{errors.New("give " + what)}))
	}
	return database, rest[0], nil
}

const usualMovetime = 100 * time.Millisecond

func movetimeFlag(flags *flag.FlagSet) *time.Duration {
	limit := usualMovetime
	flags.Func("movetime", "", func(text string) (err error) {
		if limit, err = time.ParseDuration(text); err != nil || limit <= 0 {
			return errors.New("give a time above zero, with its unit, as in 100ms or 5s")
		}
		return nil
	})
	return &limit
}
