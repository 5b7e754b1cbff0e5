package main

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"

	"github.com/peterbourgon/ff/v3/ffcli"

	"zarsiztavla/db"
)

// build is what the go command has stamped into the program.
type build struct{ version, commit string }

// commit is set by the Makefile. It is used if the go command stamped none, as with -buildvcs=false.
var commit string

// readBuild says "unknown" for what is missing. A build from outside a clone, or by go run, has no commit.
func readBuild() build {
	b := build{"unknown", "unknown"}
	info, known := debug.ReadBuildInfo()
	if !known {
		return b
	}
	settings := map[string]string{}
	for _, s := range info.Settings {
		settings[s.Key] = s.Value
	}
	b = build{cmp.Or(info.Main.Version, b.version), cmp.Or(settings["vcs.revision"], commit, b.commit)}
	if settings["vcs.modified"] == "true" {
		b.commit += "-dirty"
	}
	return b
}

func versionCommand(std streams) *ffcli.Command {
	return &ffcli.Command{
		Name:       "version",
		ShortUsage: "tavla version",
		ShortHelp:  "Print the version, the commit and the database format.",
		Exec: func(_ context.Context, args []string) error {
			if err := noArguments(args); err != nil {
				return err
			}
			b := readBuild()
			_, err := fmt.Fprintf(std.out, "tavla %s\ncommit %s\ndatabase format %d\n",
				b.version, b.commit, db.Format())
			return err
		},
	}
}
