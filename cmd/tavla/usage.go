package main

import (
	"flag"
	"fmt"
	"strings"

	"github.com/peterbourgon/ff/v3/ffcli"
)

// usageError is a mistake in how a command was called.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usageErrorf(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func isHelp(arg string) bool { return arg == "-h" || arg == "-help" || arg == "--help" }

const environmentHint = "Each flag can also be set in the environment: --db as TAVLA_DB, and so on.\n"

// usage says how some commands are called, and what they do.
func usage(shown ...*ffcli.Command) string {
	text := "Usage:\n"
	for _, c := range shown {
		text += summary(c)
	}
	return text + "With -h, a command explains its flags.\n" + environmentHint
}

// help is what -h prints. Unlike ffcli's own, it writes a flag with two dashes, as the docs do.
func help(c *ffcli.Command) string {
	text := "Usage:\n" + summary(c)
	if c.FlagSet == nil {
		return text
	}
	text += "Flags:\n"
	c.FlagSet.VisitAll(func(f *flag.Flag) {
		value, meaning := flag.UnquoteUsage(f)
		if f.DefValue != "" && f.DefValue != "false" {
			meaning += " (default " + f.DefValue + ")"
		}
		text += helpEntry(strings.TrimSpace("--"+f.Name+" "+strings.ToUpper(value)), meaning)
	})
	return text + environmentHint
}

func summary(c *ffcli.Command) string { return helpEntry(c.ShortUsage, c.ShortHelp) }

func helpEntry(heading, text string) string {
	return "  " + heading + "\n      " + strings.ReplaceAll(text, "\n", "\n      ") + "\n"
}
