package handlers_test

import (
	"context"
	"log"
	"os"
	"path/filepath"
	"testing"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
)

// emptyDatabase is a new site's file. Migrating takes longer than most tests, so it is done once.
var emptyDatabase []byte

func TestMain(m *testing.M) {
	var err error
	if emptyDatabase, err = newDatabase(); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func newDatabase() ([]byte, error) {
	dir, err := os.MkdirTemp("", "tavla")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "tavla.db")
	database, err := db.Open(context.Background(), path, time.Now, func(model.Topic) {})
	if err != nil {
		return nil, err
	}
	if err := database.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}
