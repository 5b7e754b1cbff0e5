package db

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// Player is someone who plays. The zero Player is a visitor.
type Player struct {
	ID          account.ID
	Name        account.Name
	Kind        account.Kind
	Preferences account.Preferences
}

func playerOf(row query.Player) Player {
	return Player{ID: row.ID, Name: row.Name, Kind: row.Kind, Preferences: account.RestorePreferences(row.Preferences)}
}

// Player finds a player by ID.
func (d *DB) Player(ctx context.Context, id account.ID) (Player, error) {
	row, err := d.readers.PlayerByID(ctx, id)
	return playerOf(row), orMissing(err, ErrNotFound)
}

// SetPreferences replaces a player's preferences.
func (d *DB) SetPreferences(ctx context.Context, id account.ID, chosen account.Preferences) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		t.concern(id)
		return t.SetPreferences(ctx, query.SetPreferencesParams{ID: id, Preferences: chosen.String()})
	})
}

// Profile is what anyone may know of a player.
type Profile struct {
	Name   account.Name
	Joined time.Time
	// Games counts the player's games by how they stand.
	Games map[match.Standing]int
}

// Profile finds a player by name.
func (d *DB) Profile(ctx context.Context, name account.Key) (Profile, error) {
	row, err := d.readers.PlayerByKey(ctx, name)
	if err != nil {
		return Profile{}, orMissing(err, ErrNotFound)
	}
	standings, err := d.readers.PlayerStandings(ctx, row.ID)
	p := Profile{Name: row.Name, Joined: time.UnixMilli(row.CreatedAt), Games: map[match.Standing]int{}}
	for _, s := range standings {
		p.Games[s.Standing] = int(s.Games)
	}
	return p, err
}
