package db

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"zarsiztavla/db/model"
)

// Schedule says where a site's backups go, how often they are made and how many are kept. The folder may also hold
// other databases' backups, which are neither counted nor deleted.
type Schedule struct {
	Folder string
	Every  time.Duration
	Keep   int
}

// backupLayout is the time layout of a scheduled backup's name. A file whose name does not fit it is never deleted.
const backupLayout = "tavla-" + stampLayout + ".db"

// BackupName is the name for the file of a backup that was made at that time.
func BackupName(made time.Time) string { return made.UTC().Format(backupLayout) }

// BackupFile is a scheduled backup.
type BackupFile struct {
	Path string
	Made time.Time
}

// Backups lists the backups in the folder, of whatever database, the oldest first.
func (s Schedule) Backups() ([]BackupFile, error) {
	files, err := os.ReadDir(s.Folder)
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var backups []BackupFile
	for _, file := range files { // They come by name, and so by time.
		if made, err := time.Parse(backupLayout, file.Name()); err == nil {
			backups = append(backups, BackupFile{filepath.Join(s.Folder, file.Name()), made})
		}
	}
	return backups, nil
}

// LatestOf returns the newest of the backups that was made of the database at path, which need not exist.
// It returns the empty string if they are all of other databases.
func (s Schedule) LatestOf(ctx context.Context, path string, backups []BackupFile) (string, error) {
	place, err := placeOf(path, s.Folder)
	if err != nil {
		return "", err
	}
	for _, backup := range slices.Backward(backups) {
		// A file that is too old to say where it is from, or that cannot be read, has place zero.
		if found, _ := readLineage(ctx, backup.Path); found.place == place || found.place == 0 {
			return backup.Path, nil
		}
	}
	return "", nil
}

// Run backs up the database at path if that is due, and returns the time of its latest backup.
// A copy gets its name only once it has been verified, and only then do older ones go.
func (s Schedule) Run(ctx context.Context, path string, now time.Time) (latest time.Time, _ error) {
	database, err := s.lineageOf(ctx, path)
	if err != nil {
		return latest, err
	}
	own, err := s.backupsOf(ctx, database, now)
	if err != nil {
		return latest, err
	}
	if len(own) > 0 {
		latest = own[len(own)-1].Made
	}
	if now.Sub(latest) < s.Every {
		return latest, nil
	}
	if err := s.add(ctx, path, database.place, now); err != nil {
		return latest, err
	}
	for _, old := range own[:max(0, len(own)+1-s.Keep)] {
		if err := os.Remove(old.Path); err != nil {
			return now, err
		}
	}
	return now, nil
}

// BackupState looks in a schedule's folder for this database's last good backup. The zero Schedule makes none.
func (d *DB) BackupState(ctx context.Context, s Schedule) (model.BackupState, error) {
	if s.Folder == "" {
		return model.BackupState{}, nil
	}
	state := model.BackupState{Every: s.Every}
	database, err := s.lineageOf(ctx, d.path)
	if err != nil {
		return state, err
	}
	own, err := s.backupsOf(ctx, database, d.core.Now())
	if len(own) > 0 {
		state.Latest = own[len(own)-1].Made
	}
	return state, err
}

// lineageOf is the lineage that the schedule's backups of the database at path have.
func (s Schedule) lineageOf(ctx context.Context, path string) (lineage, error) {
	database, err := readLineage(ctx, path)
	if err != nil {
		return lineage{}, err
	}
	database.place, err = placeOf(path, s.Folder)
	return database, err
}

// backupsOf lists one database's backups. It skips a file that cannot be read, which may be another database's.
func (s Schedule) backupsOf(ctx context.Context, database lineage, now time.Time) ([]BackupFile, error) {
	all, err := s.Backups()
	if err != nil {
		return nil, err
	}
	var own []BackupFile
	for _, backup := range all {
		found, err := readLineage(ctx, backup.Path)
		if err == nil && database.includes(found) && !backup.Made.After(now) {
			own = append(own, backup)
		}
	}
	return own, ctx.Err()
}

func (s Schedule) add(ctx context.Context, path string, place int32, now time.Time) error {
	if err := os.MkdirAll(s.Folder, 0o700); err != nil {
		return err
	}
	name := uncheckedName(place)
	s.removeAll(name) // A site that was killed may have left some.
	defer s.removeAll(name)
	unchecked := filepath.Join(s.Folder, name)
	if err := Backup(ctx, path, unchecked); err != nil {
		return err
	}
	if err := markPlace(ctx, unchecked, place); err != nil {
		return err
	}
	if _, err := Verify(ctx, unchecked); err != nil {
		return err
	}
	target, err := s.giveName(unchecked, now)
	if err != nil {
		return err
	}
	syncFolder(target)
	slog.Info("backed up", "file", target)
	return nil
}

func uncheckedName(place int32) string { return fmt.Sprintf("tavla-unchecked-%08x", place) }

// removeAll removes the files whose names begin with prefix. It ignores errors, since a file that stays makes the next
// copy fail, and that failure is reported.
func (s Schedule) removeAll(prefix string) {
	files, _ := os.ReadDir(s.Folder)
	for _, file := range files {
		if strings.HasPrefix(file.Name(), prefix) {
			_ = os.Remove(filepath.Join(s.Folder, file.Name()))
		}
	}
}

// giveName names a verified copy for the time when it was made, or an earlier second if another database's
// backup has that name. It makes a link, since renaming would replace that backup.
func (s Schedule) giveName(checked string, made time.Time) (string, error) {
	for ; ; made = made.Add(-time.Second) {
		target := filepath.Join(s.Folder, BackupName(made))
		if os.Link(checked, target) == nil {
			return target, nil
		}
		switch _, err := os.Lstat(target); {
		case errors.Is(err, os.ErrNotExist): // The file system has no links.
			return target, os.Rename(checked, target)
		case err != nil:
			return "", err
		}
	}
}
