package players

import (
	"context"
	"database/sql"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
)

// These errors refuse an action because of the state of a player's account, or of the other player's.
var (
	ErrSuspended  = problem.New(problem.Invalid, "other_suspended", "that account is suspended")
	ErrMuted      = problem.New(problem.Invalid, "muted", "a moderator has muted you")
	ErrPeopleOnly = problem.New(problem.Forbidden, "people_only",
		"a bot cannot take a person's challenge from the lobby, or join the site's ladder")
)

// SanctionsOf reads a player's suspension and mute.
func SanctionsOf(row query.Player) model.Sanctions {
	return model.Sanctions{Suspended: row.Suspended, MutedUntil: store.TimeOf(row.MutedUntil)}
}

// CheckActive refuses a player who is suspended. The handlers check this first, but the suspension may have come while
// the request was running.
func CheckActive(ctx context.Context, t *store.Tx, player account.ID) error {
	row, err := t.PlayerByID(ctx, player)
	if row.Suspended {
		return ErrSuspended
	}
	return store.OrMissing(err, nil)
}

// CheckVoice refuses a player who may not write anything for others to read.
func CheckVoice(ctx context.Context, t *store.Tx, player account.ID) error {
	switch row, err := t.PlayerByID(ctx, player); {
	case row.Suspended:
		return ErrSuspended
	case row.MutedUntil > t.Now:
		return ErrMuted
	default:
		return err
	}
}

// ByAnyName finds a player by their name, or by one that a moderator has taken from them.
func ByAnyName(ctx context.Context, q *query.Queries, name account.Key) (query.Player, error) {
	row, err := q.PlayerByKey(ctx, name)
	if errors.Is(err, sql.ErrNoRows) {
		return q.PlayerByFormerName(ctx, name)
	}
	return row, err
}
