package players

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// inspectionTime is how long a club or a tournament stays open to the moderators after its report is closed,
// since their first act closes the report and there may be more to do.
const inspectionTime = game.Day

// AccessReport returns the report that lets a moderator look inside a club or a tournament, or zero if there is none.
// It prefers an open report to a closed one, and ignores a report about the viewer.
func AccessReport[ID model.ClubID | model.TournamentID](
	ctx context.Context, q *query.Queries, id ID, viewer account.ID, now time.Time,
) (model.ReportID, error) {
	player, err := q.PlayerByID(ctx, viewer)
	if err != nil || !player.Moderator {
		return 0, store.OrMissing(err, nil)
	}
	report, err := q.WarrantingReport(ctx, query.WarrantingReportParams{
		Target: string(id), PlayerID: viewer, ClosedSince: now.Add(-inspectionTime).UnixMilli(),
	})
	return report, store.OrMissing(err, nil)
}
