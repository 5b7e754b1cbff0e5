package db

import (
	"context"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/chat"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/inbox"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// Table is all that a game's page shows to one viewer.
type Table struct {
	game.Snapshot
	// Company and Opponent are empty for a spectator.
	Company  model.Company
	Opponent account.ID
	viewer   account.ID
	// passing holds the notices that seeing the page retires, and read any that it reads.
	passing, read []model.NoticeID
}

// Table has up to that many of a game's latest turns, all if it is over, and
// that many of its messages.
func (d *DB) Table(ctx context.Context, id game.ID, viewer account.ID, turns, messages int) (table Table, err error) {
	ctx = store.Uncancelled(ctx)
	err = d.core.Read(ctx, func(q *query.Queries) error {
		g, err := games.Load(ctx, q, id)
		if err != nil {
			return err
		}
		if g.Game.Over() {
			turns = store.All
		}
		table.viewer = viewer
		if table.Snapshot, err = g.Whole(ctx, q, viewer, turns, d.core.Now()); err != nil || table.Viewer == game.Spectator {
			return err
		}
		missed := 0
		if len(table.Automatic) > 0 { // the site has played on while the viewer was away
			if missed, err = g.TurnsSince(ctx, q, table.Viewer); err != nil {
				return err
			}
			if table.Turns, table.Automatic, err = g.LatestTurns(ctx, q, max(turns, missed)); err != nil {
				return err
			}
		}
		table.Opponent = g.Player(table.Viewer.Other())
		if table.Company, err = d.company(ctx, q, g, table.Viewer, messages); err != nil {
			return err
		}
		table.Company.Missed = missed
		return table.readNotices(ctx, q, g)
	})
	return table, err
}

// readNotices finds what is news to the viewer, and the notices that seeing it will end.
func (table *Table) readNotices(ctx context.Context, q *query.Queries, g games.Stored) error {
	notices, err := q.GameNotices(ctx, query.GameNoticesParams{GameID: store.Nullable(g.ID), PlayerID: table.viewer})
	if err != nil {
		return err
	}
	if g.MatchID != "" { // Its games share one chat.
		others, err := q.OtherGamesChatNotices(ctx, query.OtherGamesChatNoticesParams{MatchID: g.MatchID, ID: g.ID, PlayerID: table.viewer})
		if err != nil {
			return err
		}
		for _, n := range others {
			notices = append(notices, query.GameNoticesRow(n))
		}
	}
	for _, n := range notices {
		if n.Kind.Fresh() {
			table.Company.News = append(table.Company.News, n.Kind)
		}
		if n.Kind == model.Chat {
			table.passing = append(table.passing, n.ID)
			table.markUnread(store.TimeOf(n.CreatedAt))
		} else if n.Unread && (table.Over() || n.Kind.Fresh()) {
			table.read = append(table.read, n.ID)
		}
	}
	return nil
}

// markUnread marks the opponent's messages from that time on, for the page to bring into sight.
func (table *Table) markUnread(since time.Time) {
	for i, m := range table.Company.Chat {
		if m.By != table.Viewer && !m.Sent.Before(since) {
			table.Company.Chat[i].Unread = true
		}
	}
}

func (d *DB) company(ctx context.Context, q *query.Queries, g games.Stored, seat game.Seat, messages int) (c model.Company, err error) {
	if c.Note, err = q.Note(ctx, query.NoteParams{GameID: g.ID, Seat: seat}); store.OrMissing(err, nil) != nil {
		return c, err
	}
	if g.Level() != 0 {
		c.Seek, err = challenges.SeekBeside(ctx, q, g, seat, d.core.Now())
		return c, err
	}
	if !g.Game.IsLive() && !g.Game.Continued() {
		if c.Next, err = g.NextWaiting(ctx, q, g.Player(seat), d.core.Now()); err != nil {
			return c, err
		}
	}
	if g.Round > 0 && !g.Game.Over() {
		event, err := q.TournamentByID(ctx, model.TournamentID(g.CompetitionID))
		if err != nil {
			return c, err
		}
		c.LastDay = store.TimeOf(event.LastAt)
	}
	if g.Game.Final() || g.Game.Stalled() {
		if c.Rematch, err = challenges.RematchOf(ctx, q, g, seat, d.core.Now()); err != nil {
			return c, err
		}
	}
	blockers, err := q.Blockers(ctx, query.BlockersParams{One: g.Player(seat), Another: g.Player(seat.Other())})
	c.Silenced, c.Blocking = len(blockers) > 0, slices.Contains(blockers, g.Player(seat))
	if err != nil || c.Blocking {
		return c, err
	}
	c.Chat, c.Earlier, err = chat.Latest(ctx, q, g, messages)
	return c, err
}

// See notes that a Table has been seen. A notice of a turn or an offer stays unread
// until it is answered.
func (d *DB) See(ctx context.Context, table Table) error {
	if len(table.passing)+len(table.read) == 0 {
		return nil
	}
	return d.core.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		t.WakePlayers(table.viewer)
		for _, id := range table.passing {
			if err := t.DeleteNotice(ctx, id); err != nil {
				return err
			}
		}
		for _, id := range table.read {
			if err := inbox.MarkRead(ctx, t, table.viewer, id, id); err != nil {
				return err
			}
		}
		return nil
	})
}
