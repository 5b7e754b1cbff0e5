package db

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"time"

	"github.com/pressly/goose/v3"

	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/writer"
)

//go:embed migrations/*.sql
var migrations embed.FS

var errForeign = errors.New("this is not a Zarsız Tavla database")

// latestVersion is that of the last migration. They are numbered from 1, with no gaps.
func latestVersion() int {
	files, _ := migrations.ReadDir("migrations") // it is embedded
	return len(files)
}

// versionOf is the last migration that a file has had, or zero if it is empty.
func versionOf(ctx context.Context, file *sql.DB) (version int, err error) {
	var tables, ours int
	err = file.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE name IN ('goose_db_version', 'sign_ins'))
		FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`).Scan(&tables, &ours)
	switch {
	case err != nil || tables == ours && ours < 2: // a first start may have stopped before its first migration
		return 0, err
	case ours < 2:
		return 0, errForeign
	}
	err = file.QueryRowContext(ctx, "SELECT max(version_id) FROM goose_db_version").Scan(&version)
	return version, err
}

// inspect opens an existing file without migrating it, and passes it and its format to look.
func inspect(ctx context.Context, path string, look func(file *sql.DB, version int) error) error {
	return inspectAs(ctx, path, store.ReadWrite, look)
}

// peek is like inspect, but never changes the file. It opens a file that has a write-ahead log as read-only, since
// closing a writable connection would merge the log into it. It opens any other as writable, since a read-only
// connection would leave an empty log behind.
func peek(ctx context.Context, path string, look func(file *sql.DB, version int) error) error {
	if sizeOf(path+"-wal") > 0 {
		return inspectAs(ctx, path, store.ReadOnly, look)
	}
	return inspect(ctx, path, look)
}

func inspectAs(ctx context.Context, path string, mode store.Mode, look func(file *sql.DB, version int) error) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	file, err := store.Connect(path, mode, "", 1)
	if err != nil {
		return err
	}
	defer file.Close()
	version, err := versionOf(ctx, file)
	if err != nil {
		return writer.Explain(err)
	}
	return look(file, version)
}

// CheckFormat refuses a file that Open would have to create or migrate.
func CheckFormat(ctx context.Context, path string) error {
	return peek(ctx, path, func(_ *sql.DB, version int) error {
		if version != latestVersion() {
			return fmt.Errorf("%s has format %d, and this version of tavla has %d; use the one that serves it",
				path, version, latestVersion())
		}
		return nil
	})
}

// Format is the number of the database format that this version writes.
func Format() int { return latestVersion() }

// IsNew reports whether Open would make a new site at path.
func IsNew(ctx context.Context, path string) (bool, error) {
	if err := checkLength(ctx, path); err != nil {
		return false, fmt.Errorf("database %s: %w", path, err)
	}
	if sizeOf(path) == 0 {
		return true, nil
	}
	empty := false
	err := peek(ctx, path, func(_ *sql.DB, version int) error {
		empty = version == 0
		return nil
	})
	if err != nil {
		return false, fmt.Errorf("database %s: %w", path, err)
	}
	return empty, nil
}

func checkKnown(version int) error {
	if version > latestVersion() {
		return fmt.Errorf("a newer version of tavla has brought it to format %d, and this one knows only %d; "+
			"upgrade tavla, or restore a backup", version, latestVersion())
	}
	return nil
}

// upgrade refuses a file from a newer version, and copies an older one before it migrates it.
func upgrade(ctx context.Context, path string, now time.Time) error {
	return inspect(ctx, path, func(file *sql.DB, version int) error {
		switch {
		case version > latestVersion():
			return checkKnown(version)
		case version == latestVersion():
			return nil
		case version == 0:
			if err := disownReplica(path, now); err != nil {
				return err
			}
			return migrate(ctx, file)
		}
		kept := fmt.Sprintf("%s.format%d-%s", path, version, now.UTC().Format(stampLayout))
		slog.Info("copying the database before its migration", "copy", kept, "from", version, "to", latestVersion())
		if err := copyTo(ctx, file, kept); err != nil {
			return err
		}
		err := migrate(ctx, file)
		if reached, _ := versionOf(ctx, file); reached == version { // or each restart would add the same copy
			return errors.Join(err, os.Remove(kept))
		}
		return err
	})
}

func migrate(ctx context.Context, conns *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, conns, files)
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
