package tournaments

import (
	"cmp"
	"context"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/tournament"
)

// keepTable stores the final table, which is never worked out again.
func (e *stored) keepTable(ctx context.Context, t *store.Tx) error {
	e.Standings, e.Winners = e.Play.Standings(), e.Play.Winners()
	for _, row := range e.Standings {
		err := t.PlaceEntrant(ctx, query.PlaceEntrantParams{
			TournamentID: e.ID, PlayerID: e.Entrants[row.Seed].ID, Place: row.Rank, Score: row.Points,
			Direct: row.Direct, Strength: row.Strength, Won: slices.Contains(e.Winners, row.Seed),
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// readTable takes the final table from the entrants' rows. It is empty unless the tournament has finished.
func (e *stored) readTable(rows []query.EntrantsRow) {
	for _, row := range rows {
		if row.Place > 0 {
			e.Standings = append(e.Standings, tournament.Standing{
				Seed: row.Seed, Rank: row.Place, Points: row.Score, Direct: row.Direct, Strength: row.Strength,
			})
		}
		if row.Won {
			e.Winners = append(e.Winners, row.Seed)
		}
	}
	slices.Sort(e.Winners)
	slices.SortFunc(e.Standings, func(a, b tournament.Standing) int {
		return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Seed, b.Seed))
	})
}

// Annul marks a cheat in each tournament in which they have finished a game since then. The results stand.
func Annul(ctx context.Context, t *store.Tx, player account.ID, since time.Time) error {
	marked, err := t.AnnulEntrant(ctx, query.AnnulEntrantParams{PlayerID: player, Since: since.UnixMilli()})
	for _, id := range marked {
		t.Wake(model.TournamentTopic(id))
	}
	return err
}
