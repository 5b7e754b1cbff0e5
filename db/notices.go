package db

import (
	"context"
	"math"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// notify adds a notice. If it is urgent, and not the player's own doing, it is
// pushed too.
func (t *tx) notify(ctx context.Context, notice query.AddNoticeParams, urgent bool) error {
	t.concern(notice.PlayerID)
	notice.CreatedAt = t.now
	id, err := t.AddNotice(ctx, notice)
	if err != nil || !urgent || notice.PlayerID == t.actor {
		return err
	}
	return t.addPushes(ctx, notice.PlayerID, id)
}

func noticeOf(row query.NamedNotice) club.Notice {
	return club.Notice{
		ID: row.ID, Kind: row.Kind, Other: row.Name, Game: match.ID(row.GamePublicID.String),
		Challenge: club.ChallengeID(row.ChallengeID.String), Unread: row.Unread, Created: timeOf(row.CreatedAt), Points: row.Points,
	}
}

// Notices lists up to most of a player's notices, newest first. If before is
// set, the list goes on from that notice.
func (d *DB) Notices(ctx context.Context, player account.ID, before club.NoticeID, most int) ([]club.Notice, error) {
	if before == 0 {
		before = math.MaxInt64
	}
	rows, err := d.readers.Notices(ctx, query.NoticesParams{PlayerID: player, Below: before, Most: int64(most)})
	notices := each(rows, noticeOf)
	for i, n := range notices {
		if n.Points == 0 {
			continue
		}
		g, seat, err := loadSeat(ctx, d.readers.Queries, n.Game, player)
		if err != nil {
			return nil, err
		}
		notices[i].Score = g.match.After().Score.For(seat)
	}
	return notices, err
}

// MarkRead marks as read a run of notices that came from Notices.
func (d *DB) MarkRead(ctx context.Context, player account.ID, shown []club.Notice) error {
	if !slices.ContainsFunc(shown, func(n club.Notice) bool { return n.Unread }) {
		return nil
	}
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		return t.markRead(ctx, player, shown[len(shown)-1].ID, shown[0].ID)
	})
}

func (t *tx) markRead(ctx context.Context, player account.ID, oldest, newest club.NoticeID) error {
	t.concern(player)
	return t.MarkNoticesRead(ctx, query.MarkNoticesReadParams{PlayerID: player, Oldest: oldest, Newest: newest})
}

// Counts is how many games wait for a player, and how many notices are unread.
func (d *DB) Counts(ctx context.Context, player account.ID) (waiting, unread int, err error) {
	row, err := d.readers.Counts(brief(ctx), player)
	return int(row.Waiting), int(row.Unread), err
}
