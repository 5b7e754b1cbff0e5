package db

import (
	"context"
	"math"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// NoticeKind is what a notice says. A notice about a game has the player's
// match.Standing as its kind.
type NoticeKind string

// The kinds of notice about a challenge.
const (
	noticeChallenged NoticeKind = "challenged"
	NoticeDeclined   NoticeKind = "declined"
)

// NoticeID grows with each notice.
type NoticeID int64

// Notice tells a player of a game or, if Game is empty, of a challenge.
type Notice struct {
	ID        NoticeID
	Kind      NoticeKind
	Other     account.Name
	Game      match.ID
	Challenge ChallengeID
	Unread    bool
	Created   time.Time
}

func (t *tx) notify(ctx context.Context, notice query.AddNoticeParams) error {
	t.concern(notice.PlayerID)
	notice.CreatedAt = t.now
	return t.AddNotice(ctx, notice)
}

// notifyStanding replaces a player's one notice about a game.
func (t *tx) notifyStanding(ctx context.Context, game int64, player, other account.ID, standing match.Standing) error {
	err := t.RetireGameNotice(ctx, query.RetireGameNoticeParams{GameID: nullable(game), PlayerID: player})
	if err != nil || standing == match.Idle {
		return err
	}
	return t.notify(ctx, query.AddNoticeParams{PlayerID: player, Kind: string(standing), OtherID: other, GameID: nullable(game)})
}

// Notices lists up to most of a player's notices, newest first. If before is
// set, the list goes on from that notice.
func (d *DB) Notices(ctx context.Context, player account.ID, before NoticeID, most int) ([]Notice, error) {
	if before == 0 {
		before = math.MaxInt64
	}
	rows, err := d.readers.Notices(ctx, query.NoticesParams{PlayerID: player, Below: int64(before), Most: int64(most)})
	notices := make([]Notice, len(rows))
	for i, row := range rows {
		notices[i] = Notice{
			ID: NoticeID(row.ID), Kind: NoticeKind(row.Kind), Other: row.OtherName, Game: match.ID(row.GamePublicID),
			Challenge: ChallengeID(row.ChallengeID.String), Unread: row.Unread, Created: time.UnixMilli(row.CreatedAt),
		}
	}
	return notices, err
}

// MarkRead marks as read a run of notices that came from Notices.
func (d *DB) MarkRead(ctx context.Context, player account.ID, shown []Notice) error {
	if !slices.ContainsFunc(shown, func(n Notice) bool { return n.Unread }) {
		return nil
	}
	return d.markRead(ctx, player, int64(shown[len(shown)-1].ID), int64(shown[0].ID))
}

// MarkGameRead marks as read a player's notice about a game.
func (d *DB) MarkGameRead(ctx context.Context, player account.ID, game match.ID) error {
	id, err := d.readers.UnreadGameNotice(ctx, query.UnreadGameNoticeParams{PublicID: game, PlayerID: player})
	if err != nil {
		return orMissing(err, nil)
	}
	return d.markRead(ctx, player, id, id)
}

func (d *DB) markRead(ctx context.Context, player account.ID, oldest, newest int64) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		t.concern(player)
		return t.MarkNoticesRead(ctx, query.MarkNoticesReadParams{PlayerID: player, Oldest: oldest, Newest: newest})
	})
}

// Counts is how many games wait for a player, and how many notices are unread.
func (d *DB) Counts(ctx context.Context, player account.ID) (waiting, unread int, err error) {
	row, err := d.readers.Counts(ctx, player)
	return int(row.Waiting), int(row.Unread), err
}
