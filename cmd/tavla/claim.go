package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"zarsiztavla/db"
)

// claimDatabase locks the file against a second site, and makes the folder for its backups.
// isNew says that the database has yet to be made.
func claimDatabase(o serveOptions) (isNew bool, unlock func() error, err error) {
	if unlock, err = db.Lock(o.database); err != nil {
		return false, nil, err
	}
	if isNew, err = db.IsNew(context.Background(), o.database); err != nil {
		return false, nil, errors.Join(err, unlock())
	}
	if isNew {
		if err := checkNotLost(o); err != nil {
			return false, nil, errors.Join(err, unlock())
		}
	}
	if o.backups.Folder != "" {
		if err := os.MkdirAll(o.backups.Folder, 0o700); err != nil {
			return false, nil, errors.Join(fmt.Errorf("--backup-dir: %w", err), unlock())
		}
	}
	return isNew, unlock, nil
}

// checkNotLost refuses to make a new database where there are signs that one has gone missing.
func checkNotLost(o serveOptions) error {
	path, err := filepath.Abs(o.database)
	if err != nil {
		return err
	}
	var backups []db.BackupFile
	if o.backups.Folder != "" {
		if backups, err = o.backups.Backups(); err != nil {
			return fmt.Errorf("--backup-dir: %w", err)
		}
	}
	switch {
	case len(backups) > 0:
		return explainLoss(path, o.backups, backups)
	case o.noCreate:
		return fmt.Errorf("there is no database at %s, and --no-create forbids making one; "+
			"restore a backup, or run tavla init", path)
	}
	slog.Info("making a new database", "db", path)
	return nil
}

// explainLoss says what a host can do about a missing database that has backups beside it.
func explainLoss(path string, schedule db.Schedule, backups []db.BackupFile) error {
	latest, err := schedule.LatestOf(context.Background(), path, backups)
	if err != nil {
		return err
	}
	advice := "They are of a database at another path, so check --db."
	if latest != "" {
		advice = fmt.Sprintf("To restore the latest:  tavla restore --db %q %q", path, latest)
	}
	return fmt.Errorf("there is no database at %[1]s, but there are backups in %[2]s\n%[3]s\n"+
		"To start afresh:        tavla init --db %[1]q", path, schedule.Folder, advice)
}
