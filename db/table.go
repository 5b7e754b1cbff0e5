package db

import (
	"context"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// Table is all that a game's page shows to one viewer.
type Table struct {
	match.Game
	// Company and Opponent are empty for a spectator.
	Company  club.Company
	Opponent account.ID
	viewer   account.ID
	// passing holds the notices that seeing the page retires, and read any that it reads.
	passing, read []club.NoticeID
}

// Table has up to that many of a game's latest turns, all if it is over, and
// that many of its messages.
func (d *DB) Table(ctx context.Context, id match.ID, viewer account.ID, turns, messages int) (table Table, err error) {
	ctx = brief(ctx)
	err = d.readers.transact(ctx, func(q *query.Queries) error {
		g, err := loadGame(ctx, q, id)
		if err != nil {
			return err
		}
		if g.match.Over() {
			turns = All
		}
		table.viewer = viewer
		missed := 0
		if table.Game, err = d.whole(ctx, q, g, viewer, turns); err != nil || table.Viewer == match.Spectator {
			return err
		}
		if len(table.Automatic) > 0 { // the site has played on while the viewer was away
			if missed, err = g.turnsSince(ctx, q, table.Viewer); err != nil {
				return err
			}
			if table.Turns, table.Automatic, err = g.latestTurns(ctx, q, max(turns, missed)); err != nil {
				return err
			}
		}
		table.Opponent = g.player(table.Viewer.Other())
		if table.Company, err = d.company(ctx, q, g, table.Viewer, messages); err != nil {
			return err
		}
		table.Company.Missed = missed
		if g.SeriesID != "" { // its games share one chat
			if table.passing, err = q.OtherGamesChatNotices(ctx, query.OtherGamesChatNoticesParams{SeriesID: g.SeriesID, ID: g.ID, PlayerID: viewer}); err != nil {
				return err
			}
		}
		notices, err := q.GameNotices(ctx, query.GameNoticesParams{GameID: nullable(g.ID), PlayerID: viewer})
		for _, n := range notices {
			if n.Kind.Fresh() {
				table.Company.News = append(table.Company.News, n.Kind)
			}
			if n.Kind == club.Chat {
				table.passing = append(table.passing, n.ID)
			} else if n.Unread && (table.Over() || n.Kind.Fresh()) {
				table.read = append(table.read, n.ID)
			}
		}
		return err
	})
	return table, err
}

func (d *DB) company(ctx context.Context, q *query.Queries, g storedGame, seat match.Seat, messages int) (c club.Company, err error) {
	if c.Note, err = q.Note(ctx, query.NoteParams{GameID: g.ID, Seat: seat}); orMissing(err, nil) != nil {
		return c, err
	}
	if g.level() != 0 {
		return c, nil
	}
	if !g.match.SeenBy(seat).Standing().Waiting() && !g.match.Continued() {
		if c.Next, err = q.NextWaiting(ctx, g.player(seat)); orMissing(err, nil) != nil {
			return c, err
		}
	}
	if g.match.Final() || g.match.Stalled() {
		if c.Rematch, err = g.rematch(ctx, q, seat, d.now()); err != nil {
			return c, err
		}
	}
	blockers, err := q.Blockers(ctx, query.BlockersParams{One: g.player(seat), Another: g.player(seat.Other())})
	if c.Silenced = len(blockers) > 0; err != nil || slices.Contains(blockers, g.player(seat)) {
		return c, err
	}
	c.Chat, c.Earlier, err = g.conversation(ctx, q, messages)
	return c, err
}

// See notes that a Table has been seen. A notice of a turn or an offer stays unread
// until it is answered.
func (d *DB) See(ctx context.Context, table Table) error {
	if len(table.passing)+len(table.read) == 0 {
		return nil
	}
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		t.concern(table.viewer)
		for _, id := range table.passing {
			if err := t.DeleteNotice(ctx, id); err != nil {
				return err
			}
		}
		for _, id := range table.read {
			if err := t.markRead(ctx, table.viewer, id, id); err != nil {
				return err
			}
		}
		return nil
	})
}
