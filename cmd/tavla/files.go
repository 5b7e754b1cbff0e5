package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
)

// These commands work on the database as a file.

func initialise(args []string, std streams) error {
	var database string
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	databaseFlag(flags, &database)
	if err := parseFlags(flags, args); err != nil {
		return err
	}
	if isNew, err := db.IsNew(context.Background(), database); err != nil || !isNew {
		return cmp.Or(err, fmt.Errorf("%s is there already", database))
	}
	store, err := db.Open(context.Background(), database, time.Now, func(model.Topic) {})
	if err != nil {
		return err
	}
	fmt.Fprintf(std.out, "Made a new, empty database at %s.\n", database)
	return store.Close()
}

func backup(args []string, _ streams) error {
	database, target, err := readTarget(args, "one file to write the copy to")
	if err != nil {
		return err
	}
	return db.Backup(context.Background(), database, target)
}

func check(args []string, std streams) error {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	sameSite := flags.Bool("same-site", false, "")
	database, rest, err := readDatabase(flags, args)
	if err != nil {
		return err
	}
	file := database
	if len(rest) == 1 {
		file = rest[0]
	} else if len(rest) > 1 || *sameSite {
		return usageError{errors.New("give one file")}
	}
	if *sameSite {
		same, err := db.SameSite(context.Background(), database, file)
		if err != nil {
			return err
		}
		if !same {
			return fmt.Errorf("%s is a copy of another site than %s", file, database)
		}
	}
	found, err := db.Verify(context.Background(), file)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(std.out, "%s is sound (%s).\n", file, describe(found))
	return err
}

func restore(args []string, std streams) error {
	database, backup, err := readTarget(args, "one backup to restore")
	if err != nil {
		return err
	}
	found, replaced, err := db.Restore(context.Background(), database, backup, time.Now())
	if replaced != "" {
		fmt.Fprintf(std.out, "What was there is kept as %s.\n", replaced)
	}
	if err == nil {
		_, err = fmt.Fprintf(std.out, "Restored %s (%s).\n", database, describe(found))
	}
	return err
}

func describe(c db.Contents) string {
	text := fmt.Sprintf("format: %d, accounts: %d, games: %d, turns: %d", c.Format, c.Players, c.Games, c.Turns)
	if c.Latest.IsZero() {
		return text
	}
	return text + ", last played: " + c.Latest.UTC().Format(time.DateTime) + " UTC"
}
