package main

import (
	"cmp"
	"flag"
	"fmt"
	"runtime/debug"

	"zarsiztavla/db"
)

// build is what the go command has stamped into the program.
type build struct{ version, commit string }

// commit is set by the Makefile, for a go command that has been told to stamp none.
var commit string

// readBuild claims no more than it knows: a build from outside a clone, or by go run, has no commit.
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

func version(args []string, std streams) error {
	if err := parseFlags(flag.NewFlagSet("", flag.ContinueOnError), args); err != nil {
		return err
	}
	b := readBuild()
	_, err := fmt.Fprintf(std.out, "tavla %s\ncommit %s\ndatabase format %d\n", b.version, b.commit, db.Format())
	return err
}
