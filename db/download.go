package db

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"zarsiztavla/db/internal/disk"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
)

var (
	errCopying = problem.New(problem.Busy, "copying", "another backup is being downloaded")
	errNoRoom  = problem.New(problem.Unavailable, "no_room", "the disk has no room for a copy of the database")
)

// DiskUse measures the database with its log, and the room on its disk.
func (d *DB) DiskUse() (model.DiskUse, error) {
	room, err := disk.Measure(filepath.Dir(d.path))
	return model.DiskUse{Database: sizeOf(d.path) + sizeOf(d.path+"-wal"), Free: room.Free, Total: room.Total}, err
}

// Download is a checked copy of the database, which lies beside it until it is closed.
type Download struct {
	*os.File
	of *DB
}

// downloadFolder holds the Download of the database at path, and whatever SQLite writes while it is made.
func downloadFolder(path string) string { return path + ".download" }

// OpenDownload copies the database as it stands. There is one copy at a time, and only if it leaves the site room to
// go on writing.
func (d *DB) OpenDownload(ctx context.Context) (Download, error) {
	if !d.downloading.CompareAndSwap(false, true) {
		return Download{}, errCopying
	}
	file, err := d.copyForDownload(ctx)
	if err != nil {
		return Download{}, errors.Join(err, d.endDownload())
	}
	return Download{file, d}, nil
}

func (d *DB) copyForDownload(ctx context.Context) (*os.File, error) {
	use, err := d.DiskUse()
	if err != nil {
		return nil, err
	}
	if use.Free < 2*use.Database {
		return nil, errNoRoom
	}
	if err := os.MkdirAll(downloadFolder(d.path), 0o700); err != nil {
		return nil, err
	}
	target := filepath.Join(downloadFolder(d.path), "copy.db")
	if err := Backup(ctx, d.path, target); err != nil {
		return nil, err
	}
	if _, err := Verify(ctx, target); err != nil {
		return nil, err
	}
	return os.Open(target)
}

// Close deletes the copy.
func (c Download) Close() error { return errors.Join(c.File.Close(), c.of.endDownload()) }

func (d *DB) endDownload() error {
	defer d.downloading.Store(false)
	return os.RemoveAll(downloadFolder(d.path))
}
