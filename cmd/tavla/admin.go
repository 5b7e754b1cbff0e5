package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"strings"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
)

// These commands change the site's database, whether or not it is running.

func resetPassword(args []string, std streams) error {
	return onAccount(args, func(store *db.DB, name account.Key) error {
		password, err := store.Accounts.ResetPassword(context.Background(), name)
		if err == nil {
			_, err = fmt.Fprintln(std.out, password)
		}
		return err
	})
}

func closeAccount(args []string, std streams) error {
	return onAccount(args, func(store *db.DB, name account.Key) error {
		err := store.Accounts.CloseAccount(context.Background(), name)
		if err == nil {
			_, err = fmt.Fprintf(std.out, "The account %s is closed.\n", name)
		}
		return err
	})
}

// setModerator is the command that makes one, or the one that undoes that.
func setModerator(is bool, said string) func([]string, streams) error {
	return func(args []string, std streams) error {
		return onAccount(args, func(store *db.DB, name account.Key) error {
			err := store.Moderation.SetModerator(context.Background(), name, is)
			if err == nil {
				_, err = fmt.Fprintln(std.out, "The player", said)
			}
			return err
		})
	}
}

func banner(args []string, std streams) error {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	turkish, clearing := flags.String("turkish", "", ""), flags.Bool("clear", false, "")
	database, words, err := readDatabase(flags, args)
	text, said := strings.TrimSpace(strings.Join(words, " ")), "The banner is up."
	if err != nil || *clearing != (text == "") || *clearing && *turkish != "" {
		return cmp.Or(err, error(usageError{errors.New("give a text, or else --clear")}))
	}
	if *clearing {
		said = "The banner is down."
	}
	return onDatabase(database, func(store *db.DB) error {
		err := store.SetBanner(context.Background(), model.Banner{Text: text, Turkish: *turkish})
		if err == nil {
			_, err = fmt.Fprintln(std.out, said)
		}
		return err
	})
}

func onAccount(args []string, act func(*db.DB, account.Key) error) error {
	database, name, err := readTarget(args, "one player's name")
	if err != nil {
		return err
	}
	return onDatabase(database, func(store *db.DB) error {
		if err := act(store, account.KeyOf(name)); err != nil {
			return fmt.Errorf("%q: %w", name, err)
		}
		return nil
	})
}

func onDatabase(path string, act func(*db.DB) error) error {
	if err := db.CheckFormat(context.Background(), path); err != nil {
		return err
	}
	store, err := db.Open(context.Background(), path, time.Now, func(model.Topic) {})
	if err != nil {
		return err
	}
	return errors.Join(act(store), store.Close())
}
