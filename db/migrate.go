package db

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"time"

	"github.com/pressly/goose/v3"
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

// prepareUpgrade refuses a file that this version must not write to, and copies one
// that it is about to migrate.
func prepareUpgrade(ctx context.Context, path string, now time.Time) error {
	file, err := connect(path, "", 1)
	if err != nil {
		return err
	}
	defer file.Close()
	switch version, err := versionOf(ctx, file); {
	case err != nil || version == 0 || version == latestVersion():
		return err
	case version > latestVersion():
		return fmt.Errorf("a newer version of tavla has brought it to format %d, and this one knows only %d; upgrade tavla, or restore a backup", version, latestVersion())
	default:
		kept := fmt.Sprintf("%s.format%d-%s", path, version, now.UTC().Format("20060102T150405"))
		slog.Info("copying the database before its migration", "copy", kept, "from", version, "to", latestVersion())
		return copyTo(ctx, file, kept)
	}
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
