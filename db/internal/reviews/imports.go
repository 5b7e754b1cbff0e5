package reviews

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
	"zarsiztavla/engine/record"
)

const (
	// maxImports is how many imported games a player may keep.
	maxImports = 500
	// nameLength is the length to which a name in an imported record is cut.
	nameLength = 60
)

// ErrTooManyImports refuses games that would take a player past maxImports.
var ErrTooManyImports = problem.New(problem.Invalid, "too_many_imports", "a player can keep at most 500 imported games")

// Import stores imported games, either all of them or none. If by is zero, it first makes a new guest. A game that the
// player has imported before is not stored again.
func (s Store) Import(
	ctx context.Context, by account.ID, games []record.Game,
) (ids []game.ID, owner account.ID, err error) {
	rows := store.Map(games, importRow)
	err = s.db.Write(ctx, func(ctx context.Context, t *store.Tx) (err error) {
		ids, owner = make([]game.ID, len(rows)), by
		if owner == 0 {
			if owner, err = players.AddGuest(ctx, t); err != nil {
				return err
			}
		}
		for i, row := range rows {
			if ids[i], err = addImport(ctx, t, owner, row); err != nil {
				return err
			}
		}
		kept, err := t.CountImports(ctx, owner)
		if err != nil {
			return err
		}
		if kept > maxImports {
			return ErrTooManyImports
		}
		return nil
	})
	return ids, owner, err
}

func importRow(g record.Game) query.AddImportParams {
	for i, name := range g.Names {
		g.Names[i] = fmt.Sprintf("%.*s", nameLength, name)
	}
	return query.AddImportParams{
		FirstName: g.Names[0], SecondName: g.Names[1], Result: g.Result, Reason: g.Reason, Ply: len(g.Turns),
		Rules: g.Ruleset.String(), Points: g.Points, FirstScore: g.Score[0], SecondScore: g.Score[1],
		Odds: g.Odds.Size, GiverSeat: g.Odds.Giver,
		Start: g.Start.String(), Position: g.Final().String(),
		Turns: strings.Join(store.Map(g.Turns, engine.Turn.String), "\n"), Record: g.String(),
	}
}

func addImport(ctx context.Context, t *store.Tx, owner account.ID, row query.AddImportParams) (game.ID, error) {
	id, err := t.SameImport(ctx, query.SameImportParams{PlayerID: owner, Position: row.Position, Record: row.Record})
	if !errors.Is(err, sql.ErrNoRows) {
		return id, err
	}
	row.ID, row.PlayerID, row.CreatedAt = game.ID(store.NewID()), owner, t.Now
	return row.ID, t.AddImport(ctx, row)
}

// Imports lists a player's imported games, newest first.
func (s Store) Imports(ctx context.Context, player account.ID) ([]model.Import, error) {
	rows, err := s.db.Reader.Imports(ctx, player)
	return store.Map(rows, func(row query.ImportsRow) model.Import {
		final, _ := engine.ParsePosition(row.Position) // at worst, the list shows an empty board
		odds := game.OddsBy(row.GiverSeat, row.Odds)
		final = odds.Apply(final, game.Seat(row.Ply&1))
		return model.Import{
			ID: row.ID, Names: [2]string{row.FirstName, row.SecondName}, Result: row.Result, Ply: row.Ply, Final: final,
			Added: store.TimeOf(row.CreatedAt),
			Terms: game.Terms{Ruleset: store.RulesetOf(row.Rules), Points: row.Points, Odds: odds},
			Score: game.Score{row.FirstScore, row.SecondScore},
		}
	}), err
}

// ImportedRecord is an imported game as text.
func (s Store) ImportedRecord(ctx context.Context, id game.ID) (string, error) {
	row, err := s.db.Reader.ImportByID(ctx, id)
	return row.Record, store.OrMissing(err, model.ErrNotFound)
}

// DropImport forgets a player's imported game and its review.
func (s Store) DropImport(ctx context.Context, id game.ID, by account.ID) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		switch row, err := t.ImportByID(ctx, id); {
		case err != nil:
			return store.OrMissing(err, model.ErrNotFound)
		case row.PlayerID != by:
			return game.ErrNotPlayer
		default:
			if err := t.DeleteImport(ctx, id); err != nil {
				return err
			}
			return t.DeleteReview(ctx, id)
		}
	})
}

func importedReplay(ctx context.Context, q *query.Queries, id game.ID, viewer account.ID) (model.Replay, error) {
	row, err := q.ImportByID(ctx, id)
	if err != nil {
		return model.Replay{}, store.OrMissing(err, model.ErrNotFound)
	}
	r := model.Replay{ID: id, Imported: true, Own: [2]bool{row.PlayerID == viewer, row.PlayerID == viewer}}
	r.Names, r.Result, r.Reason = [2]string{row.FirstName, row.SecondName}, row.Result, row.Reason
	r.Ruleset, r.Points, r.Score = store.RulesetOf(row.Rules), row.Points, game.Score{row.FirstScore, row.SecondScore}
	if r.Start, err = engine.ParsePosition(row.Start); err != nil {
		return model.Replay{}, store.Damaged("import", err)
	}
	r.Odds = game.OddsBy(row.GiverSeat, row.Odds)
	r.Start = r.Odds.Apply(r.Start, game.Challenger)
	for text := range strings.Lines(row.Turns) {
		turn, err := engine.RestoreTurn(text)
		if err != nil {
			return model.Replay{}, store.Damaged("import", err)
		}
		r.Turns = append(r.Turns, turn)
	}
	// The link to one import shows none of its owner's others.
	if r.Points != 0 && row.PlayerID == viewer {
		r.Match, err = importedMatch(ctx, q, id)
	}
	return r, err
}
