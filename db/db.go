// Package db is the site's SQLite file. Each subject's transactions are in a package below internal.
// Each exported method that writes does all of its work or none, except that sweeping
// and erasing go in small commits, which Sweep finishes if they are cut short.
package db

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"zarsiztavla/db/internal/accounts"
	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/chat"
	"zarsiztavla/db/internal/clubs"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/inbox"
	"zarsiztavla/db/internal/ladders"
	"zarsiztavla/db/internal/moderation"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/reviews"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/tournaments"
	"zarsiztavla/db/internal/upkeep"
	"zarsiztavla/db/internal/writer"
	"zarsiztavla/db/model"
)

// DB is an open database, safe for concurrent use. Each field has the reads and writes of one subject.
type DB struct {
	Accounts    accounts.Store
	Challenges  challenges.Store
	Chat        chat.Store
	Clubs       clubs.Store
	Games       games.Store
	Inbox       inbox.Store
	Ladders     ladders.Store
	Moderation  moderation.Store
	Players     players.Store
	Reviews     reviews.Store
	Tournaments tournaments.Store
	Upkeep      upkeep.Store

	core   *store.DB
	badges *atomic.Pointer[badges]
	path   string
	// downloading is set while there is a Download.
	downloading *atomic.Bool
}

// Open opens the file at path, creating and migrating it as needed. now is the
// clock. wake is called after each commit for each topic that it has changed, and
// must not block.
func Open(ctx context.Context, path string, now func() time.Time, wake func(model.Topic)) (*DB, error) {
	core := &store.DB{Now: now, Wake: wake}
	if err := openFile(ctx, core, path); err != nil {
		return nil, errors.Join(fmt.Errorf("database %s: %w", path, writer.Explain(err)), core.Close())
	}
	return &DB{
		Accounts:    accounts.NewStore(core),
		Challenges:  challenges.NewStore(core),
		Chat:        chat.NewStore(core),
		Clubs:       clubs.NewStore(core),
		Games:       games.NewStore(core),
		Inbox:       inbox.NewStore(core),
		Ladders:     ladders.NewStore(core),
		Moderation:  moderation.NewStore(core),
		Players:     players.NewStore(core),
		Reviews:     reviews.NewStore(core),
		Tournaments: tournaments.NewStore(core),
		Upkeep:      upkeep.NewStore(core),
		core:        core,
		badges:      new(atomic.Pointer[badges]),
		path:        path,
		downloading: new(atomic.Bool),
	}, nil
}

func openFile(ctx context.Context, core *store.DB, path string) error {
	if err := checkLength(ctx, path); err != nil {
		return err
	}
	if err := createPrivate(path); err != nil {
		return err
	}
	if err := upgrade(ctx, path, core.Now()); err != nil {
		return err
	}
	return core.Open(ctx, path)
}

// createPrivate creates the file so that only its owner can read it. SQLite would let every user read it.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

// Check reports an error if the file cannot be read.
func (d *DB) Check(ctx context.Context) error {
	_, err := d.core.Reader.AliveAt(ctx)
	return err
}

// Close closes the file.
func (d *DB) Close() error { return d.core.Close() }

// Alive notes that the site is running. If the last such note is older than allowed, the site was down, and
// that time is given back to every clock. If it is only older than allowedLive, the time is given back to the
// clocks of live games. A running site passes model.Outage and model.LiveOutage.
// One that is starting passes zeros.
func (d *DB) Alive(ctx context.Context, allowed, allowedLive time.Duration) error {
	return d.core.Alive(ctx, store.Tolerance{All: allowed, Live: allowedLive})
}
