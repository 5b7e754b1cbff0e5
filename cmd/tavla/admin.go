package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/peterbourgon/ff/v3/ffcli"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
)

// These commands change the site's database, whether or not it is running.

func resetPasswordCommand(std streams) *ffcli.Command {
	return accountCommand("reset-password", "Give a player a new password, print it, and sign them out everywhere.",
		func(ctx context.Context, store *db.DB, name account.Key) error {
			password, err := store.Accounts.ResetPassword(ctx, name)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(std.out, password)
			return err
		})
}

func closeAccountCommand(std streams) *ffcli.Command {
	return accountCommand("close-account", "Erase a player for good, and keep anyone from taking the name.",
		func(ctx context.Context, store *db.DB, name account.Key) error {
			if err := store.Accounts.CloseAccount(ctx, name); err != nil {
				return err
			}
			_, err := fmt.Fprintf(std.out, "The account %s is closed.\n", name)
			return err
		})
}

func addAdminCommand(std streams) *ffcli.Command {
	return accountCommand("add-admin", "Make a player an admin: a moderator who also has /admin.",
		func(ctx context.Context, store *db.DB, name account.Key) error {
			return sayIfDone(std, store.Moderation.SetAdmin(ctx, name, true), "The player is an admin, and has /admin.")
		})
}

func removeAdminCommand(std streams) *ffcli.Command {
	return accountCommand("remove-admin", "Make an admin an ordinary player again, and no moderator.",
		func(ctx context.Context, store *db.DB, name account.Key) error {
			return sayIfDone(std, store.Moderation.SetAdmin(ctx, name, false), "The player is not an admin.")
		})
}

func addModeratorCommand(std streams) *ffcli.Command {
	return accountCommand("add-moderator", "Make a player a moderator.",
		func(ctx context.Context, store *db.DB, name account.Key) error {
			return sayIfDone(std, store.Moderation.SetModerator(ctx, name, true), "The player is a moderator.")
		})
}

func removeModeratorCommand(std streams) *ffcli.Command {
	return accountCommand("remove-moderator", "Make a moderator or an admin an ordinary player again.",
		func(ctx context.Context, store *db.DB, name account.Key) error {
			return sayIfDone(std, store.Moderation.SetModerator(ctx, name, false), "The player is not a moderator.")
		})
}

// sayIfDone prints what a command has brought about, unless it has failed.
func sayIfDone(std streams, failure error, outcome string) error {
	if failure != nil {
		return failure
	}
	_, err := fmt.Fprintln(std.out, outcome)
	return err
}

// accountCommand is a command that takes one player's name.
func accountCommand(name, help string, act func(context.Context, *db.DB, account.Key) error) *ffcli.Command {
	flags, database := databaseFlags()
	return &ffcli.Command{
		Name:       name,
		ShortUsage: "tavla " + name + " [--db FILE] NAME",
		ShortHelp:  help,
		FlagSet:    flags,
		Exec: func(ctx context.Context, args []string) error {
			if len(args) != 1 {
				return usageErrorf("give one player's name")
			}
			return onDatabase(ctx, *database, func(store *db.DB) error {
				if err := act(ctx, store, account.KeyOf(args[0])); err != nil {
					return fmt.Errorf("%q: %w", args[0], err)
				}
				return nil
			})
		},
	}
}

func bannerCommand(std streams) *ffcli.Command {
	flags, database := databaseFlags()
	turkish := flags.String("turkish", "", "the `text` for those who read the site in Turkish")
	clearing := flags.Bool("clear", false, "take the banner down")
	return &ffcli.Command{
		Name:       "banner",
		ShortUsage: "tavla banner [--db FILE] [--turkish TEXT] TEXT | --clear",
		ShortHelp:  "Show everyone a line at the top of every page, or take it down.",
		FlagSet:    flags,
		Exec: func(ctx context.Context, args []string) error {
			text, said := strings.TrimSpace(strings.Join(args, " ")), "The banner is up."
			if *clearing != (text == "") || *clearing && *turkish != "" {
				return usageErrorf("give a text, or else --clear")
			}
			if *clearing {
				said = "The banner is down."
			}
			return onDatabase(ctx, *database, func(store *db.DB) error {
				if err := store.SetBanner(ctx, model.Banner{Text: text, Turkish: *turkish}); err != nil {
					return err
				}
				_, err := fmt.Fprintln(std.out, said)
				return err
			})
		},
	}
}

// onDatabase opens an existing database, calls act, and closes it. It refuses a file that would need migrating.
func onDatabase(ctx context.Context, path string, act func(*db.DB) error) error {
	if err := db.CheckFormat(ctx, path); err != nil {
		return err
	}
	store, err := db.Open(ctx, path, time.Now, func(model.Topic) {})
	if err != nil {
		return err
	}
	if err := act(store); err != nil {
		return errors.Join(err, store.Close())
	}
	return store.Close()
}
