package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

const defaultDatabase = "tavla.db"

func databaseFlag(flags *flag.FlagSet, path *string) {
	flags.StringVar(path, "db", defaultDatabase, "")
}

// readEnvironment sets each flag that has a variable: --no-rate-limit by TAVLA_NO_RATE_LIMIT.
func readEnvironment(flags *flag.FlagSet) (err error) {
	flags.VisitAll(func(f *flag.Flag) {
		name := "TAVLA_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && err == nil {
			if err = f.Value.Set(value); err != nil {
				err = usageError{fmt.Errorf("invalid value %q for %s: %w", value, name, err)}
			}
		}
	})
	return err
}

// parseArguments returns what is not a flag. Flags may come before or after it, and
// override the environment.
func parseArguments(flags *flag.FlagSet, args []string) (rest []string, err error) {
	flags.SetOutput(io.Discard)
	if err := readEnvironment(flags); err != nil {
		return nil, err
	}
	for {
		if err := flags.Parse(args); err != nil {
			return nil, usageError{err}
		}
		if flags.NArg() == 0 {
			return rest, nil
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
}

// parseFlags is for a command that takes nothing but flags.
func parseFlags(flags *flag.FlagSet, args []string) error {
	rest, err := parseArguments(flags, args)
	if len(rest) > 0 {
		return usageError{fmt.Errorf("unexpected argument %q", rest[0])}
	}
	return err
}

func movetimeFlag(flags *flag.FlagSet) *time.Duration {
	limit := 100 * time.Millisecond
	flags.Func("movetime", "", func(text string) (err error) {
		if limit, err = time.ParseDuration(text); err != nil || limit <= 0 {
			return errors.New("give a time above zero, with its unit, as in 100ms or 5s")
		}
		return nil
	})
	return &limit
}
