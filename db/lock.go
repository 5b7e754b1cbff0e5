package db

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

var errServed = errors.New("another tavla serve has it open; stop that one first")

// Lock keeps anyone else from serving or replacing the database at path, until unlock is called or
// the process ends. It locks a file beside it, since SQLite has locks of its own on the database.
func Lock(path string) (unlock func() error, _ error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	lock := flock.New(path + ".lock")
	held, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("database %s: %w", path, err)
	}
	if !held {
		return nil, fmt.Errorf("database %s: %w", path, errServed)
	}
	// Whoever had it may have deleted the file between its opening here and its locking.
	locked, lockedErr := lock.Stat()
	if named, err := os.Stat(lock.Path()); lockedErr != nil || err != nil || !os.SameFile(locked, named) {
		return nil, errors.Join(fmt.Errorf("database %s: %w", path, errServed), lock.Unlock())
	}
	return func() error {
		_ = os.Remove(lock.Path()) // Windows refuses, and one that is left does no harm
		return lock.Unlock()
	}, nil
}
