package main

import (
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

// usage is ffcli's help for a command, with each flag written with two dashes, as it is in the docs.
func usage(c *ffcli.Command) string {
	if c.FlagSet == nil {
		c.FlagSet = newFlags()
	}
	text := ffcli.DefaultUsageFunc(c)
	if strings.Contains(text, "\nFLAGS\n") {
		text = strings.ReplaceAll(text, "\n  -", "\n  --") + "\n" + environmentHint
	}
	return text
}
