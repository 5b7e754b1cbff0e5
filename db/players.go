package db

import (
	"context"
	"unicode"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
)

// Player is someone who plays. The zero Player is a visitor.
type Player struct {
	ID          account.ID
	Name        account.Name
	Kind        account.Kind
	Preferences account.Preferences
	Vacation    account.Vacation
	Progress    account.Progress
}

func playerOf(row query.Player) Player {
	return Player{
		ID: row.ID, Name: row.Name, Kind: row.Kind, Preferences: account.RestorePreferences(row.Preferences),
		Vacation: account.Vacation{Until: timeOf(row.AwayUntil), Year: row.VacationYear, Taken: row.VacationTaken},
		Progress: account.RestoreProgress(row.Progress),
	}
}

// Player finds a player by ID.
func (d *DB) Player(ctx context.Context, id account.ID) (Player, error) {
	row, err := d.readers.PlayerByID(brief(ctx), id)
	return playerOf(row), orMissing(err, ErrNotFound)
}

// SetPreferences replaces a player's preferences.
func (d *DB) SetPreferences(ctx context.Context, id account.ID, chosen account.Preferences) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		t.concern(id)
		return t.SetPreferences(ctx, query.SetPreferencesParams{ID: id, Preferences: chosen.String()})
	})
}

// AddProgress adds to what a player has solved.
func (d *DB) AddProgress(ctx context.Context, id account.ID, more account.Progress) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		row, err := t.PlayerByID(ctx, id)
		if err != nil {
			return err
		}
		return t.SetProgress(ctx, query.SetProgressParams{ID: id, Progress: account.RestoreProgress(row.Progress).And(more).String()})
	})
}

func (d *DB) personOf(row query.Player) club.Person {
	return club.Person{ID: row.ID, Name: row.Name, Rating: ratingOf(row.Rating, row.Deviation, row.Volatility, row.RatedAt, d.now())}
}

// Search lists up to most of the members whose names begin a certain way, in order.
func (d *DB) Search(ctx context.Context, start account.Key, most int) ([]club.Person, error) {
	if start == "" {
		return nil, nil
	}
	rows, err := d.readers.MembersBetween(ctx, query.MembersBetweenParams{Low: start.Plain(), High: start.Plain() + string(unicode.MaxRune), Most: int64(most)})
	return each(rows, d.personOf), err
}

// SearchFor is Search, and marks those whom the viewer cannot challenge.
func (d *DB) SearchFor(ctx context.Context, viewer account.ID, start account.Key, most int) ([]club.Person, error) {
	found, err := d.Search(ctx, start, most)
	for i := 0; err == nil && i < len(found); i++ {
		found[i].Barred, err = barred(ctx, d.readers.Queries, viewer, found[i].ID)
	}
	return found, err
}

func memberNamed(ctx context.Context, q *query.Queries, name account.Key) (query.Player, error) {
	row, err := q.PlayerByKey(ctx, name)
	if err == nil && row.Kind != account.Member {
		err = ErrNoSuchOpponent
	}
	return row, orMissing(err, ErrNoSuchOpponent)
}
