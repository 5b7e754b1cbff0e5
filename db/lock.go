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
// the process ends. It locks a file beside it, since SQLite has locks of its own on the database. It also deletes
// any Download that the last holder left by being killed.
func Lock(path string) (unlock func() error, _ error) {
	leftover := downloadFolder(path)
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
	// The last holder may have deleted the file after we opened it and before we locked it.
	if !stillNamed(lock) {
		return nil, errors.Join(fmt.Errorf("database %s: %w", path, errServed), lock.Unlock())
	}
	if err := os.RemoveAll(leftover); err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	return func() error {
		_ = os.Remove(lock.Path()) // Windows refuses, and one that is left does no harm
		return lock.Unlock()
	}, nil
}

// stillNamed reports whether the lock's path still leads to the file that it holds.
func stillNamed(lock *flock.Flock) bool {
	locked, err := lock.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(lock.Path())
	return err == nil && os.SameFile(locked, named)
}
