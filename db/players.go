package db

import (
	"context"
	"time"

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
	Admin          bool
	Sanctions      model.Sanctions
	// ShownAct, if set, is what a moderator has done that every page is to show.
	ShownAct model.ModActionID
}

// playerOf reads only the columns that the query SignedInPlayer has too.
func playerOf(row query.Player) Player {
	return Player{
		ID: row.ID, Name: row.Name, Kind: row.Kind, Preferences: account.RestorePreferences(row.Preferences),
		Vacation:  players.VacationOf(row),
		Progress:  account.RestoreProgress(row.Progress),
		Moderator: row.Moderator, Bot: row.Bot, Sanctions: players.SanctionsOf(row), ShownAct: row.ShownAct,
		Admin: row.Admin,
	}
}

// Player finds a player by ID.
func (d *DB) Player(ctx context.Context, id account.ID) (Player, error) {
	row, err := d.core.Reader.PlayerByID(store.Uncancelled(ctx), id)
	return playerOf(row), store.OrMissing(err, model.ErrNotFound)
}

// SignIn is what a request with a session's cookie needs first.
type SignIn struct {
	Player   Player
	Expires  time.Time
	Bulletin model.Bulletin
}

// SignIn finds whose a session's token is. It returns the zero SignIn if it is nobody's.
func (d *DB) SignIn(ctx context.Context, token string) (SignIn, error) {
	if token == "" {
		return SignIn{}, nil
	}
	ctx = store.Uncancelled(ctx)
	row, err := d.core.Reader.SignedInPlayer(ctx, query.SignedInPlayerParams{
		TokenHash: store.HashToken(token), Now: d.core.Now().UnixMilli(),
	})
	if err != nil {
		return SignIn{}, store.OrMissing(err, nil)
	}
	bulletin, err := d.bulletinOf(ctx, query.SiteNewsRow{
		Banner: row.Banner, TurkishBanner: row.TurkishBanner, Badges: row.Badges,
	})
	player := playerOf(query.Player{
		ID: row.ID, Name: row.Name, Kind: row.Kind, Preferences: row.Preferences, Progress: row.Progress,
		AwayUntil: row.AwayUntil, VacationYear: row.VacationYear, VacationTaken: row.VacationTaken,
		Moderator: row.Moderator, Bot: row.Bot, Suspended: row.Suspended, MutedUntil: row.MutedUntil, ShownAct: row.ShownAct,
		Admin: row.Admin,
	})
	return SignIn{player, time.UnixMilli(row.ExpiresAt), bulletin}, err
}
