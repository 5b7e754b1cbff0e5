package db

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"hash/crc32"
	"path/filepath"

	"zarsiztavla/db/internal/store"
)

// lineage says which database a copy was made from.
type lineage struct {
	// secret is drawn when a site is made, and is the same in all of its copies.
	secret []byte
	// place tells a site apart from a clone of it that runs from another file. A scheduled backup stores it
	// as SQLite's user_version. It is zero in a backup that an older version made.
	place int32
}

// secretFormat is the first database format that has the site's secret.
const secretFormat = 8

func readLineage(ctx context.Context, path string) (found lineage, _ error) {
	err := peek(ctx, path, func(file *sql.DB, version int) error {
		if version < secretFormat {
			return fmt.Errorf("format %d does not say which site it is", version)
		}
		return file.QueryRowContext(ctx, "SELECT secret, user_version FROM site, pragma_user_version WHERE id = 1").
			Scan(&found.secret, &found.place)
	})
	if err != nil {
		return lineage{}, fmt.Errorf("%s: %w", path, err)
	}
	return found, nil
}

// includes reports whether a backup was made from this database.
func (l lineage) includes(backup lineage) bool {
	return bytes.Equal(l.secret, backup.secret) && (backup.place == l.place || backup.place == 0)
}

// placeOf is a checksum of the database's path relative to the folder of backups, so the two can move together.
func placeOf(path, folder string) (int32, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return 0, err
	}
	folder, err = filepath.Abs(folder)
	if err != nil {
		return 0, err
	}
	if relative, err := filepath.Rel(folder, path); err == nil { // There is no way from one drive to another.
		path = relative
	}
	return int32(crc32.ChecksumIEEE([]byte(filepath.ToSlash(path)))>>1 | 1), nil
}

func markPlace(ctx context.Context, backup string, place int32) error {
	file, err := store.Connect(backup, store.ReadWrite, "", 1)
	if err != nil {
		return err
	}
	_, err = file.ExecContext(ctx, fmt.Sprint("PRAGMA user_version = ", place))
	return errors.Join(err, file.Close())
}

// SameSite reports whether two files are copies of one site, however far apart in time.
func SameSite(ctx context.Context, path, other string) (bool, error) {
	first, err := readLineage(ctx, path)
	if err != nil {
		return false, err
	}
	second, err := readLineage(ctx, other)
	if err != nil {
		return false, err
	}
	return bytes.Equal(first.secret, second.secret), nil
}
