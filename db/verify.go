package db

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"zarsiztavla/db/internal/store"
)

var (
	errCutShort   = errors.New("the file has been cut short; restore a backup")
	errStrayLog   = errors.New("the file is missing or empty, and its log is not; restore a backup")
	errNoDatabase = errors.New("the file is not a database")
	errDamaged    = errors.New("the file is damaged")
)

// These describe the header of a SQLite file, which holds the size of a page and the number of pages.
const (
	headerBytes, pageSizeAt, pageCountAt = 100, 16, 28
	sqliteMagic                          = "SQLite format 3\x00"
)

// checkLength refuses a file that is shorter than its header says. SQLite would take the missing
// bytes for zeros, and a file of one byte for a new one. It must not be called on a file that this
// process has open, since closing a file drops all of a process's locks on it.
func checkLength(ctx context.Context, path string) error {
	size, logged := sizeOf(path), sizeOf(path+"-wal") > 0
	if size == 0 && logged {
		return errStrayLog
	} else if size == 0 {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	header, err := io.ReadAll(io.LimitReader(file, headerBytes))
	switch err := errors.Join(err, file.Close()); {
	case err != nil:
		return err
	case !bytes.HasPrefix(header, []byte(sqliteMagic)[:min(len(header), len(sqliteMagic))]):
		return errNoDatabase
	case len(header) < headerBytes:
		return errCutShort
	}
	pageSize := max(int64(binary.BigEndian.Uint16(header[pageSizeAt:])), 1)
	switch {
	case size%pageSize != 0:
		return errCutShort
	case size >= pageSize*int64(binary.BigEndian.Uint32(header[pageCountAt:])):
		return nil
	case !logged:
		return errCutShort
	default: // the site may have stopped while it folded the log in, which then has the rest
		return peek(ctx, path, func(file *sql.DB, _ int) error { return checkPages(ctx, file) })
	}
}

func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0 // opening it will say what is wrong
	}
	return info.Size()
}

func checkPages(ctx context.Context, file *sql.DB) error {
	var verdict string
	if err := file.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return fmt.Errorf("%w: %w", errDamaged, err)
	}
	if verdict != "ok" {
		return fmt.Errorf("%w: %s", errDamaged, verdict)
	}
	return nil
}

// Contents is what a file holds.
type Contents struct {
	Format                int
	Players, Games, Turns int
	// Latest is when a game last changed, or zero.
	Latest time.Time
}

// Verify reads the whole of a file of any known format, and changes nothing. The site may be running, in another
// process.
func Verify(ctx context.Context, path string) (found Contents, err error) {
	if err := checkLength(ctx, path); err != nil {
		return found, fmt.Errorf("%s: %w", path, err)
	}
	err = peek(ctx, path, func(file *sql.DB, version int) (err error) {
		found, err = verify(ctx, file, version)
		return err
	})
	if err != nil {
		return found, fmt.Errorf("%s: %w", path, err)
	}
	return found, nil
}

func verify(ctx context.Context, file *sql.DB, version int) (Contents, error) {
	found := Contents{Format: version}
	if version == 0 {
		return found, errForeign
	}
	if err := checkKnown(version); err != nil {
		return found, err
	}
	if err := checkPages(ctx, file); err != nil {
		return found, err
	}
	var orphans, broken int
	var latest int64
	err := file.QueryRowContext(ctx, `SELECT
		(SELECT count(*) FROM players WHERE password_hash <> ''), (SELECT count(*) FROM games),
		(SELECT count(*) FROM turns WHERE ply > 0),
		(SELECT coalesce(max(updated_at), 0) FROM games), (SELECT count(*) FROM pragma_foreign_key_check),
		(SELECT count(*) FROM games g WHERE g.ply <> (SELECT count(*) FROM turns t WHERE t.game_id = g.id AND t.ply > 0)
			OR 2 <> (SELECT count(*) FROM seats s WHERE s.game_id = g.id))`,
	).Scan(&found.Players, &found.Games, &found.Turns, &latest, &orphans, &broken)
	found.Latest = store.TimeOf(latest)
	if err != nil {
		return Contents{}, err
	}
	if orphans+broken > 0 {
		return found, fmt.Errorf("%w: %d rows refer to others that are missing, and %d games lack a turn or a player",
			errDamaged, orphans, broken)
	}
	return found, nil
}
