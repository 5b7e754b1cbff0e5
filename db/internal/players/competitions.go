package players

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// SeesTournament reports whether a viewer may know of a tournament. A private club's is for its members, those
// who have made or entered it, and for a moderator with an AccessReport for it or for its club.
func SeesTournament(
	ctx context.Context, q *query.Queries, id model.TournamentID, viewer account.ID, now time.Time,
) (bool, error) {
	row, err := q.TournamentAudience(ctx, query.TournamentAudienceParams{ID: id, PlayerID: viewer})
	if err != nil {
		return false, store.OrMissing(err, model.ErrNotFound)
	}
	if !row.Private || row.OrganiserID == viewer || row.Entered || row.Inside {
		return true, nil
	}
	own, err := AccessReport(ctx, q, id, viewer, now)
	if err != nil {
		return false, err
	}
	clubs, err := AccessReport(ctx, q, row.ClubID, viewer, now)
	return own != 0 || clubs != 0, err
}

// SeesCompetition reports whether a viewer may know of a tournament or a club's ladder. Nobody sees a closed
// club's ladder.
func SeesCompetition(
	ctx context.Context, q *query.Queries, competition game.Competition, viewer account.ID, now time.Time,
) (bool, error) {
	if !competition.Ladder() {
		return SeesTournament(ctx, q, model.TournamentID(competition.ID), viewer, now)
	}
	home, err := q.ClubByID(ctx, model.ClubID(competition.ID))
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	role, err := RoleIn(ctx, q, home.ID, viewer)
	return home.Listed || role.Inside(), err
}
