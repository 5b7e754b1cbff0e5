package db

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// Player is someone who plays. The zero Player is a visitor.
type Player struct {
	ID             account.ID
	Name           account.Name
	Kind           account.Kind
	Preferences    account.Preferences
	Vacation       account.Vacation
	Progress       account.Progress
	Moderator, Bot bool
	Sanctions      model.Sanctions
	// ShownAct, if set, is what a moderator has done that every page is to show.
	ShownAct model.ModActionID
}

func playerOf(row query.Player) Player {
	return Player{
		ID: row.ID, Name: row.Name, Kind: row.Kind, Preferences: account.RestorePreferences(row.Preferences),
		Vacation:  players.VacationOf(row),
		Progress:  account.RestoreProgress(row.Progress),
		Moderator: row.Moderator, Bot: row.Bot, Sanctions: players.SanctionsOf(row), ShownAct: row.ShownAct,
	}
}

// Player finds a player by ID.
func (d *DB) Player(ctx context.Context, id account.ID) (Player, error) {
	row, err := d.core.Reader.PlayerByID(store.Uncancelled(ctx), id)
	return playerOf(row), store.OrMissing(err, model.ErrNotFound)
}
