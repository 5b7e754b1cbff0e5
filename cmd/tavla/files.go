package main

import (
	"context"
	"fmt"
	"time"

	"github.com/peterbourgon/ff/v3/ffcli"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
)

// These commands work on the database as a file.

func initCommand(std streams) *ffcli.Command {
	flags, database := databaseFlags()
	return &ffcli.Command{
		Name:       "init",
		ShortUsage: "tavla init [--db FILE]",
		ShortHelp:  "Make a new, empty database, where serve refuses to.",
		FlagSet:    flags,
		Exec: func(ctx context.Context, args []string) error {
			if err := noArguments(args); err != nil {
				return err
			}
			isNew, err := db.IsNew(ctx, *database)
			if err != nil {
				return err
			}
			if !isNew {
				return fmt.Errorf("%s is there already", *database)
			}
			store, err := db.Open(ctx, *database, time.Now, func(model.Topic) {})
			if err != nil {
				return err
			}
			fmt.Fprintf(std.out, "Made a new, empty database at %s.\n", *database)
			return store.Close()
		},
	}
}

func backupCommand() *ffcli.Command {
	flags, database := databaseFlags()
	return &ffcli.Command{
		Name:       "backup",
		ShortUsage: "tavla backup [--db FILE] TARGET",
		ShortHelp:  "Write a consistent copy of the database to a new file, also while the site runs.",
		FlagSet:    flags,
		Exec: func(ctx context.Context, args []string) error {
			if len(args) != 1 {
				return usageErrorf("give one file to write the copy to")
			}
			return db.Backup(ctx, *database, args[0])
		},
	}
}

func checkCommand(std streams) *ffcli.Command {
	flags, database := databaseFlags()
	sameSite := flags.Bool("same-site", false, "fail unless FILE is a copy of the site in --db")
	return &ffcli.Command{
		Name:       "check",
		ShortUsage: "tavla check [--db FILE] [--same-site] [FILE]",
		ShortHelp:  "Verify a database or a backup, and say what it holds.",
		LongHelp:   "With --same-site, fail unless it is a copy of the site in --db.",
		FlagSet:    flags,
		Exec: func(ctx context.Context, args []string) error {
			file := *database
			if len(args) == 1 {
				file = args[0]
			} else if len(args) > 1 || *sameSite {
				return usageErrorf("give one file")
			}
			if *sameSite {
				same, err := db.SameSite(ctx, *database, file)
				if err != nil {
					return err
				}
				if !same {
					return fmt.Errorf("%s is a copy of another site than %s", file, *database)
				}
			}
			found, err := db.Verify(ctx, file)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(std.out, "%s is sound (%s).\n", file, describe(found))
			return err
		},
	}
}

func restoreCommand(std streams) *ffcli.Command {
	flags, database := databaseFlags()
	return &ffcli.Command{
		Name:       "restore",
		ShortUsage: "tavla restore [--db FILE] BACKUP",
		ShortHelp: "Put a verified backup in place of the database, and keep the old one beside it. " +
			"Stop the site first.",
		FlagSet: flags,
		Exec: func(ctx context.Context, args []string) error {
			if len(args) != 1 {
				return usageErrorf("give one backup to restore")
			}
			found, replaced, err := db.Restore(ctx, *database, args[0], time.Now())
			if replaced != "" { // The old file may have been moved even if the restore then failed.
				fmt.Fprintf(std.out, "What was there is kept as %s.\n", replaced)
			}
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(std.out, "Restored %s (%s).\n", *database, describe(found))
			return err
		},
	}
}

func describe(c db.Contents) string {
	text := fmt.Sprintf("format: %d, accounts: %d, games: %d, turns: %d", c.Format, c.Players, c.Games, c.Turns)
	if c.Latest.IsZero() {
		return text
	}
	return text + ", last played: " + c.Latest.UTC().Format(time.DateTime) + " UTC"
}
