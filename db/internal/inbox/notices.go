// Package inbox reads players' notices, and stores where they are pushed to.
package inbox

import (
	"cmp"
	"context"
	"math"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// Store has this package's reads and writes. It is the field Inbox of db.DB.
type Store struct{ db *store.DB }

// NewStore makes a Store on an open database.
func NewStore(db *store.DB) Store { return Store{db} }

// NoticeOf reads a stored notice.
func NoticeOf(row query.NamedNotice) model.Notice {
	return model.Notice{
		ID: row.ID, Kind: row.Kind, Other: row.Name, Game: game.ID(row.GamePublicID.String),
		Challenge: model.ChallengeID(row.ChallengeID.String), Unread: row.Unread, Created: store.TimeOf(row.CreatedAt),
		Points:      row.Points,
		Competition: row.CompetitionID, Title: row.Title,
	}
}

// Notices lists up to most of a player's notices, newest first. If before is
// set, the list goes on from that notice.
func (s Store) Notices(
	ctx context.Context, player account.ID, before model.NoticeID, most int,
) ([]model.Notice, error) {
	rows, err := s.db.Reader.Notices(ctx, query.NoticesParams{
		PlayerID: player, Below: cmp.Or(before, math.MaxInt64), Most: int64(most),
	})
	if err != nil {
		return nil, err
	}
	return s.noticesOf(ctx, player, rows)
}

// FoldedNotices is like Notices, but it shows only the newest of the notices that a pick or a turn is due.
func (s Store) FoldedNotices(
	ctx context.Context, player account.ID, before model.NoticeID, most int,
) ([]model.Notice, error) {
	turns, err := s.db.Reader.TurnNotices(ctx, player)
	if err != nil {
		return nil, err
	}
	newest := model.NoticeID(turns.Newest)
	rows, err := s.db.Reader.FoldedNotices(ctx, query.FoldedNoticesParams{
		PlayerID: player, Below: cmp.Or(before, math.MaxInt64), NewestTurn: newest, Most: int64(most),
	})
	if err != nil {
		return nil, err
	}
	notices, err := s.noticesOf(ctx, player, rows)
	if err != nil {
		return nil, err
	}
	for i, n := range notices {
		if n.ID == newest && turns.Total > 1 {
			notices[i] = model.Notice{
				ID: n.ID, Kind: n.Kind, Created: n.Created, Unread: turns.AnyUnread, Folded: int(turns.Total),
			}
		}
	}
	return notices, nil
}

func (s Store) noticesOf(ctx context.Context, player account.ID, rows []query.NamedNotice) ([]model.Notice, error) {
	notices := store.Map(rows, NoticeOf)
	for i, n := range notices {
		if err := challenges.AddTerms(ctx, s.db.Reader, &notices[i]); err != nil {
			return nil, err
		}
		if n.Points == 0 {
			continue
		}
		g, seat, err := games.LoadSeat(ctx, s.db.Reader, n.Game, player)
		if err != nil {
			return nil, err
		}
		notices[i].Score = g.Game.After().Score.For(seat)
	}
	return notices, nil
}

// MarkRead marks as read a run of notices that came from Notices or FoldedNotices.
func (s Store) MarkRead(ctx context.Context, player account.ID, shown []model.Notice) error {
	if !slices.ContainsFunc(shown, func(n model.Notice) bool { return n.Unread }) {
		return nil
	}
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		if i := slices.IndexFunc(shown, func(n model.Notice) bool { return n.Folded > 0 }); i >= 0 {
			err := t.MarkTurnNoticesRead(ctx, query.MarkTurnNoticesReadParams{PlayerID: player, Newest: shown[i].ID})
			if err != nil {
				return err
			}
		}
		return MarkRead(ctx, t, player, shown[len(shown)-1].ID, shown[0].ID)
	})
}

// MarkRead marks as read those of a player's notices that lie in a range.
func MarkRead(ctx context.Context, t *store.Tx, player account.ID, oldest, newest model.NoticeID) error {
	t.WakePlayers(player)
	return t.MarkNoticesRead(ctx, query.MarkNoticesReadParams{PlayerID: player, Oldest: oldest, Newest: newest})
}

// Counts is how many games wait for a player, and how many notices are unread.
func (s Store) Counts(ctx context.Context, player account.ID) (waiting, unread int, err error) {
	row, err := s.db.Reader.Counts(store.Uncancelled(ctx), player)
	return int(row.Waiting), int(row.Unread), err
}

// MarkCompetitionRead marks as read a player's notices about a tournament, a club or a ladder.
func (s Store) MarkCompetitionRead(ctx context.Context, player account.ID, competition game.CompetitionID) error {
	unread, err := s.db.Reader.UnreadCompetitionNotices(ctx, query.UnreadCompetitionNoticesParams{
		CompetitionID: competition, PlayerID: player,
	})
	if err != nil || len(unread) == 0 {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		for _, id := range unread {
			if err := MarkRead(ctx, t, player, id, id); err != nil {
				return err
			}
		}
		return nil
	})
}
