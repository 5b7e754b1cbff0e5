package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
)

// These commands work on the site's database, whether or not it is running.

// readTarget reads --db and the one argument, which is what.
func readTarget(args []string, what string) (database, target string, err error) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	databaseFlag(flags, &database)
	rest, err := parseArguments(flags, args)
	if err != nil || len(rest) != 1 {
		return "", "", cmp.Or(err, error(usageError{errors.New("give " + what)}))
	}
	return database, rest[0], nil
}

func backup(args []string, _ streams) error {
	database, target, err := readTarget(args, "one file to write the copy to")
	if err != nil {
		return err
	}
	return db.Backup(context.Background(), database, target)
}

func resetPassword(args []string, std streams) error {
	return onAccount(args, func(store *db.DB, name account.Key) error {
		password, err := store.ResetPassword(context.Background(), name)
		if err == nil {
			_, err = fmt.Fprintln(std.out, password)
		}
		return err
	})
}

func closeAccount(args []string, std streams) error {
	return onAccount(args, func(store *db.DB, name account.Key) error {
		err := store.CloseAccount(context.Background(), name)
		if err == nil {
			_, err = fmt.Fprintf(std.out, "The account %s is closed.\n", name)
		}
		return err
	})
}

func onAccount(args []string, act func(*db.DB, account.Key) error) error {
	database, name, err := readTarget(args, "one player's name")
	if err != nil {
		return err
	}
	if err := db.CheckFormat(context.Background(), database); err != nil {
		return err
	}
	store, err := db.Open(context.Background(), database, time.Now, func(db.Topic) {})
	if err != nil {
		return err
	}
	if err = act(store, account.KeyOf(name)); err != nil {
		err = fmt.Errorf("%q: %w", name, err)
	}
	return errors.Join(err, store.Close())
}
