package db

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Schedule is how a site backs itself up: into a folder, so often, keeping so many.
type Schedule struct {
	Folder string
	Every  time.Duration
	Keep   int
}

// backupLayout is the name of a scheduled backup. No file with another is ever deleted.
const backupLayout = "tavla-" + stampLayout + ".db"

// Run backs up the database at path if that is due, and returns the time of the latest backup.
// A copy gets its name only once it has been verified, and only then do older ones go.
func (s Schedule) Run(ctx context.Context, path string, now time.Time) (latest time.Time, _ error) {
	files, err := os.ReadDir(s.Folder)
	var kept []string
	for _, file := range files { // by name, and so oldest first
		if at, err := time.Parse(backupLayout, file.Name()); err == nil && !at.After(now) {
			kept, latest = append(kept, filepath.Join(s.Folder, file.Name())), at
		} else if strings.HasPrefix(file.Name(), uncheckedName) {
			_ = os.Remove(filepath.Join(s.Folder, file.Name())) // if it stays, the next copy fails and says so
		}
	}
	if err != nil || now.Sub(latest) < s.Every {
		return latest, err
	}
	unchecked, target := filepath.Join(s.Folder, uncheckedName), filepath.Join(s.Folder, now.UTC().Format(backupLayout))
	if err := Backup(ctx, path, unchecked); err != nil {
		return latest, err
	}
	if _, err := Verify(ctx, unchecked); err != nil {
		return latest, errors.Join(err, os.Remove(unchecked))
	}
	if err := os.Rename(unchecked, target); err != nil {
		return latest, err
	}
	syncFolder(target)
	slog.Info("backed up", "file", target)
	for _, old := range kept[:max(0, len(kept)+1-s.Keep)] {
		err = errors.Join(err, os.Remove(old))
	}
	return now, err
}

const uncheckedName = "tavla-unchecked"
