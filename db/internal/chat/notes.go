package chat

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// SetNote saves a player's private note on a game. model.Revise merges it with what another page has saved.
func (s Store) SetNote(
	ctx context.Context, id game.ID, by account.ID, edit model.NoteEdit,
) (model.NoteRevision, error) {
	return store.Written(ctx, s.db, func(ctx context.Context, t *store.Tx) (note model.NoteRevision, err error) {
		g, seat, err := games.LoadSeat(ctx, t.Queries, id, by)
		if err != nil {
			return note, err
		}
		stored, err := t.Note(ctx, query.NoteParams{GameID: g.ID, Seat: seat})
		if store.OrMissing(err, nil) != nil {
			return note, err
		}
		if note, err = model.Revise(stored, edit); err != nil {
			return note, err
		}
		return note, t.SetNote(ctx, query.SetNoteParams{GameID: g.ID, Seat: seat, Text: note.Text})
	})
}
