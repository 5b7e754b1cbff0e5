package db

import (
	"context"
	"fmt"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
)

// listAge is how far the list of public games and the lobby may be behind the turns, and behind what time alone does.
const listAge = time.Second

func (d *DB) listRevision(changes int64) string {
	return fmt.Sprint(changes, "-", d.core.Now().Truncate(listAge).Unix())
}

// WatchListRevision differs once a public game has come or gone or a name has changed, and else after listAge.
func (d *DB) WatchListRevision(ctx context.Context) (string, error) {
	changes, err := d.core.Reader.WatchListRevision(store.Uncancelled(ctx))
	return d.listRevision(changes), err
}

// LobbyRevision differs once the lobby has changed, and else after listAge. apart is set if the viewer's lobby may
// differ from a visitor's, because they are away or have a block with someone in it.
func (d *DB) LobbyRevision(ctx context.Context, viewer account.ID) (revision string, apart bool, _ error) {
	row, err := d.core.Reader.LobbyRevision(store.Uncancelled(ctx), query.LobbyRevisionParams{
		PlayerID: viewer, Now: d.core.Now().UnixMilli(),
	})
	return d.listRevision(row.Lobby), row.Apart, err
}
