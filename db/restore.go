package db

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/writer"
	"zarsiztavla/db/model"
)

// Restore puts a verified copy of a backup in place of the database at path, which no site may be
// serving. What was there is kept beside it, under the name that is returned.
func Restore(ctx context.Context, path, backup string, now time.Time) (restored Contents, replaced string, err error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	unlock, err := Lock(path)
	if err != nil {
		return restored, "", err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	if restored, err = Verify(ctx, backup); err != nil {
		return restored, "", err
	}
	if inUse(ctx, path) {
		return restored, "", fmt.Errorf(
			"database %s: another program has it open, such as Litestream or an older tavla; stop that first", path,
		)
	}
	ready := path + ".restoring"
	_ = os.Remove(ready) // one that was cut short may have left it
	if err := Backup(ctx, backup, ready); err != nil {
		return restored, "", err
	}
	if replaced, err = moveAside(path, now); err != nil {
		return restored, replaced, err
	}
	err = os.Rename(ready, path)
	syncFolder(path)
	return restored, replaced, err
}

// inUse reports whether a program that does not use Lock has the file open. A missing or damaged file is not in use.
func inUse(ctx context.Context, path string) bool {
	if sizeOf(path+"-shm") == 0 {
		return false // whoever has it open has made one
	}
	file, err := store.Connect(path, store.ReadWrite, "", 1)
	if err != nil {
		return false
	}
	defer file.Close()
	_, err = file.ExecContext(ctx, "PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
	return errors.Is(writer.Explain(err), model.ErrLocked)
}

// moveAside renames a database together with its write-ahead log and Litestream's folder for it. A log that stayed
// would be applied to the restored backup. It returns the new name, or the empty string if there was nothing to move.
func moveAside(path string, now time.Time) (kept string, _ error) {
	to := replacedName(path, now)
	for _, move := range [][2]string{
		{path, to}, {path + "-wal", to + "-wal"}, {path + "-shm", to + "-shm"}, {path + "-journal", to + "-journal"},
		{litestreamFolder(path), to + "-litestream"},
	} {
		if err := os.Rename(move[0], move[1]); err == nil {
			kept = to
		} else if !errors.Is(err, os.ErrNotExist) {
			return kept, err
		}
	}
	return kept, nil
}

// disownReplica keeps Litestream from taking a new database for the one that it last copied from that path.
func disownReplica(path string, now time.Time) error {
	err := os.Rename(litestreamFolder(path), replacedName(path, now)+"-litestream")
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	return err
}

func replacedName(path string, now time.Time) string {
	name := path + ".replaced-" + now.UTC().Format(stampLayout)
	for exists(name) || exists(name+"-litestream") {
		name += "x"
	}
	return name
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// litestreamFolder is where Litestream notes how far it has copied a database.
func litestreamFolder(path string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+"-litestream")
}
