package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"zarsiztavla/db/internal/writer"
)

// stampLayout is how the name of a copy says when it was made.
const stampLayout = "20060102T150405"

// Backup copies the database at path, as it stands at one moment, to a new file. The site
// may be running, and be of any version. Nothing is migrated.
func Backup(ctx context.Context, path, target string) error {
	return peek(ctx, path, func(file *sql.DB, version int) error {
		if version == 0 {
			return fmt.Errorf("%s: %w", path, errForeign)
		}
		return copyTo(ctx, file, target)
	})
}

// copyTo copies the database to target. It writes under a temporary name, and renames the copy only once it is whole
// and on disk.
func copyTo(ctx context.Context, file *sql.DB, target string) error {
	if info, err := os.Stat(target); err == nil && (info.Size() > 0 || !info.Mode().IsRegular()) {
		return fmt.Errorf("%s is there already; name a new file for the copy", target)
	}
	part, err := os.CreateTemp(filepath.Dir(target), filepath.Base(target)+".part")
	if err != nil {
		return err
	}
	defer os.Remove(part.Name())
	if err := errors.Join(vacuumInto(ctx, file, part), part.Close()); err != nil {
		return fmt.Errorf("copying to %s: %w", target, err)
	}
	if err := os.Rename(part.Name(), target); err != nil {
		return err
	}
	syncFolder(target)
	return nil
}

func vacuumInto(ctx context.Context, file *sql.DB, part *os.File) error {
	// SQLite would read a relative name that begins with "file:" as a URI.
	name, err := filepath.Abs(part.Name())
	if err != nil {
		return err
	}
	if _, err := file.ExecContext(ctx, "VACUUM INTO ?", name); err != nil {
		return writer.Explain(err)
	}
	return part.Sync()
}

func syncFolder(of string) {
	if folder, err := os.Open(filepath.Dir(of)); err == nil {
		_, _ = folder.Sync(), folder.Close() // Windows cannot, and need not
	}
}
