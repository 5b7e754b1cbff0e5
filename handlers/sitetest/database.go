package sitetest

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
)

// emptyDatabase is the file of a new site. Migrating takes longer than most tests, so it is done once.
var emptyDatabase = sync.OnceValues(func() ([]byte, error) {
	dir, err := os.MkdirTemp("", "tavla")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "tavla.db")
	database, err := db.Open(context.Background(), path, func() time.Time { return Opening }, func(model.Topic) {})
	if err != nil {
		return nil, err
	}
	if err := database.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
})
