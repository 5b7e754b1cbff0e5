// Package reviews stores imported games and the engine's verdicts, and says which of those fair play withholds.
package reviews

import (
	"context"
	"errors"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/record"
)

// Store has this package's reads and writes. It is the field Reviews of db.DB.
type Store struct{ db *store.DB }

// NewStore makes a Store on an open database.
func NewStore(db *store.DB) Store { return Store{db} }

// Replay is the game or the import with that ID, and its review so far.
func (s Store) Replay(ctx context.Context, id game.ID, viewer account.ID) (model.Replay, error) {
	return s.replay(ctx, id, viewer, true)
}

// ReviewSoFar is like Replay, but it leaves out verdicts that came from an earlier version of the engine.
func (s Store) ReviewSoFar(ctx context.Context, id game.ID) (model.Replay, error) {
	return s.replay(ctx, id, 0, false)
}

func (s Store) replay(ctx context.Context, id game.ID, viewer account.ID, orEarlier bool) (model.Replay, error) {
	g, err := games.NewStore(s.db).Game(ctx, id, viewer, model.All)
	r := model.Replay{
		Game: record.Of(g), ID: id, Own: [2]bool{g.Viewer == g.First, g.Viewer == g.First.Other()}, Playing: !g.Over(),
		Automatic: g.Automatic, Match: playedMatch(g),
	}
	if errors.Is(err, model.ErrNotFound) {
		r, err = importedReplay(ctx, s.db.Reader, id, viewer)
	}
	if err != nil || r.Playing {
		return r, err
	}
	row, err := s.db.Reader.Review(ctx, id)
	if err != nil {
		return r, store.OrMissing(err, nil)
	}
	r.Opened, r.Outdated = store.TimeOf(row.OpenedAt), orEarlier && row.Earlier != ""
	if r.Outdated {
		row.Verdicts = row.Earlier
	}
	r.Review, err = ReadVerdicts(row.Verdicts)
	return r, store.Damaged("review", err)
}

const (
	// A review counts as open for openFor after its page was asked for. The page keeps asking, and the
	// time is stored again after renewAfter.
	openFor, renewAfter = time.Minute, 30 * time.Second
	// mostOpened is how many of one player's reviews count as open. They are those opened last.
	mostOpened = 3
)

// WantReview notes that someone is looking at a review, which moves it to the front of the queue. This is also what
// starts the review of an import, and what has an outdated review done again.
func (s Store) WantReview(ctx context.Context, r model.Replay) error {
	if s.db.Now().Sub(r.Opened) < renewAfter || !r.Reviewing() && !r.Outdated {
		return nil
	}
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		imported, err := t.ImportByID(ctx, r.ID) // A game is no import, and its review already has a player.
		if store.OrMissing(err, nil) != nil {
			return err
		}
		return games.QueueReview(ctx, t, r.ID, imported.PlayerID, true)
	})
}

// DueReviews lists the reviews that are open, and then the next review of each player, for up to most players. Of
// those, games come before imports, then reviews that someone has wanted, and then the longest waiting.
func (s Store) DueReviews(ctx context.Context, most int) ([]model.DueReview, error) {
	opened, err := s.db.Reader.OpenedReviews(ctx, s.db.Now().Add(-openFor).UnixMilli())
	if err != nil {
		return nil, err
	}
	next, err := s.db.Reader.DueReviews(ctx, int64(most))
	if err != nil {
		return nil, err
	}
	var due []model.DueReview
	listed, ofPlayer := map[game.ID]bool{}, map[account.ID]int{}
	for _, row := range opened {
		if ofPlayer[row.PlayerID]++; ofPlayer[row.PlayerID] <= mostOpened {
			due, listed[row.ID] = append(due, model.DueReview{ID: row.ID, Player: row.PlayerID, Opened: true}), true
		}
	}
	for _, row := range next {
		if !listed[row.ID] {
			due = append(due, model.DueReview{ID: row.ID, Player: row.PlayerID})
		}
	}
	return due, nil
}

// SaveReview stores a review as far as it has come. One that is not done goes to the
// back of its queue, so that a long game holds up no other.
func (s Store) SaveReview(ctx context.Context, r model.Replay) error {
	row := query.SaveReviewParams{ID: r.ID, Verdicts: writeVerdicts(r.Review)}
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		if r.Reviewing() {
			row.QueuedAt = t.Now
		}
		return t.SaveReview(ctx, row)
	})
}

// PutOffReview sends a review that has failed behind all others.
func (s Store) PutOffReview(ctx context.Context, id game.ID) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		return t.PutOffReview(ctx, query.PutOffReviewParams{ID: id, QueuedAt: t.Now})
	})
}
