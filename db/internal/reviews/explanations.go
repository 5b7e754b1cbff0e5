package reviews

import (
	"context"
	"encoding/json"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/review"
)

// Explanations returns those that have been kept for a review, each by the number of turns before its own.
func (s Store) Explanations(ctx context.Context, id game.ID) (map[int]review.Explanation, error) {
	rows, err := s.db.Reader.Explanations(ctx, id)
	if err != nil {
		return nil, err
	}
	kept := map[int]review.Explanation{}
	for _, row := range rows {
		var e review.Explanation
		if err := json.Unmarshal([]byte(row.Body), &e); err != nil {
			return nil, store.Damaged("review", err)
		}
		kept[row.Ply] = e
	}
	return kept, nil
}

// KeepExplanation stores that of the turn after so many, unless the review has gone or already has one.
func (s Store) KeepExplanation(ctx context.Context, id game.ID, ply int, e review.Explanation) error {
	body, err := json.Marshal(e)
	if err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		return t.KeepExplanation(ctx, query.KeepExplanationParams{ReviewID: id, Ply: ply, Body: string(body)})
	})
}
