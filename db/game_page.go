package db

import (
	"context"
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

// Presence knows who is at the site, which is not stored.
type Presence interface {
	Online(player account.ID, now time.Time) bool
	Watching(who model.Watcher, now time.Time) bool
	SilentSince(player account.ID) time.Time
}

// GamePageOptions say how much of a game's page is wanted.
type GamePageOptions struct {
	// Turns and Messages are how many of the latest to load, or model.All. A finished game has all its turns.
	Turns, Messages int
	// Presence is needed only for the page's OpponentPresent and ClaimAt.
	Presence Presence
}

// GamePage loads all that a game's page shows to a reader. Most of it takes one statement, which also says whether
// there is any need to ask for the rest.
func (d *DB) GamePage(ctx context.Context, id game.ID, reader account.ID, o GamePageOptions) (model.GamePage, error) {
	ctx = store.Uncancelled(ctx)
	page := model.GamePage{Reader: reader}
	g, err := games.LoadPage(ctx, d.core.Reader, id, reader, o.Turns)
	if err != nil {
		return page, err
	}
	err = pageLoader{q: d.core.Reader, game: &g, now: d.core.Now(), page: &page}.load(ctx, o)
	return page, err
}

// SeeGamePage notes that a page has been seen. A notice of a turn or an offer stays unread until it is answered.
func (d *DB) SeeGamePage(ctx context.Context, page model.GamePage) error {
	if len(page.DeleteNotices)+len(page.ReadNotices) == 0 {
		return nil
	}
	return d.core.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		t.WakePlayers(page.Reader)
		for _, id := range page.DeleteNotices {
			if err := t.DeleteNotice(ctx, id); err != nil {
				return err
			}
		}
		for _, id := range page.ReadNotices {
			if err := inbox.MarkRead(ctx, t, page.Reader, id, id); err != nil {
				return err
			}
		}
		return nil
	})
}

// pageLoader fills in a page, part by part.
type pageLoader struct {
	q    *query.Queries
	game *games.Page
	now  time.Time
	page *model.GamePage
}

func (l pageLoader) load(ctx context.Context, o GamePageOptions) (err error) {
	page, g := l.page, l.game
	if page.Snapshot, err = g.Snapshot(ctx, l.q, l.now); err != nil {
		return err
	}
	if page.Viewer == game.Spectator {
		return nil
	}
	page.Opponent, page.Note = g.Player(page.Viewer.Other()), g.Note
	if len(page.Automatic) > 0 {
		page.MissedTurns = g.TurnsSince(page.Viewer)
	}
	if o.Presence != nil {
		l.findOpponent(o.Presence)
	}
	if err := l.loadWhatIsNext(ctx); err != nil {
		return err
	}
	if page.Rematch.Status != model.Accepted { // Once the rematch has begun, the page only leads to it.
		if page.Proposal, err = challenges.ProposalAfter(ctx, l.q, g.Stored, page.Viewer, l.now); err != nil {
			return err
		}
	}
	// The notices are read before the chat, so that none is deleted for a message that the page lacks.
	notices, err := l.loadNotices(ctx)
	if err != nil {
		return err
	}
	if err := l.loadChat(ctx, o.Messages, len(notices) > 0); err != nil {
		return err
	}
	l.sortNotices(notices)
	return nil
}

// silenceNoticed is how long an opponent in a live game may be silent before the page says so.
// While they have such a game, any page of theirs asks for news every five seconds.
const silenceNoticed = 15 * time.Second

// findOpponent says whether the opponent is at the game, and when it can be claimed if they have gone.
func (l pageLoader) findOpponent(p Presence) {
	page := l.page
	if page.Bots[page.Viewer.Other()] { // A bot has no page, and is at all its games while it is online.
		page.OpponentPresent = p.Online(page.Opponent, l.now)
	} else {
		page.OpponentPresent = p.Watching(model.Watcher{Game: page.ID, Player: page.Opponent}, l.now)
	}
	claimAt := page.LiveClaim(page.Viewer, p.SilentSince(page.Opponent))
	if claimAt.Sub(l.now) <= game.GoneTime-silenceNoticed {
		page.ClaimAt = claimAt
	}
}

// loadWhatIsNext loads what lies beyond the game: a seek, another game, a tournament's last day and a rematch.
func (l pageLoader) loadWhatIsNext(ctx context.Context) (err error) {
	page, g := l.page, l.game
	if g.Level() != 0 {
		page.Seek, err = challenges.SeekBeside(ctx, l.q, g.Stored, page.Viewer, l.now)
		return err
	}
	if !g.Game.IsLive() && !g.Game.Continued() {
		if page.NextGame, err = g.NextWaiting(ctx, l.q, page.Reader, l.now); err != nil {
			return err
		}
	}
	if g.Round > 0 && !g.Game.Over() {
		lastDay, err := l.q.TournamentLastDay(ctx, model.TournamentID(g.CompetitionID))
		if err != nil {
			return err
		}
		page.LastDay = store.TimeOf(lastDay)
	}
	if g.Game.Final() || g.Game.Stalled() {
		page.Rematch, err = challenges.RematchOf(ctx, l.q, g.Stored, page.Viewer, l.now)
	}
	return err
}

// loadChat loads the latest messages, unless the reader has blocked the opponent.
func (l pageLoader) loadChat(ctx context.Context, messages int, noticed bool) (err error) {
	page, g := l.page, l.game
	if g.Level() != 0 {
		return nil
	}
	page.Silenced, page.Blocking = g.Blocks != [2]bool{}, g.Blocks[page.Viewer]
	if page.Blocking || !g.HasChat && !noticed && g.MatchID == "" {
		return nil
	}
	page.Chat, page.EarlierChat, err = chat.Latest(ctx, l.q, g.Stored, messages)
	return err
}

// loadNotices loads the reader's notices about the game, if the page could show or end any of them.
func (l pageLoader) loadNotices(ctx context.Context) (notices []query.GameNoticesRow, err error) {
	page, g := l.page, l.game
	if g.HasNews || page.Over() {
		notices, err = l.q.GameNotices(ctx, query.GameNoticesParams{GameID: store.Nullable(g.ID), PlayerID: page.Reader})
	}
	if err != nil || len(page.MatchGames) < 2 {
		return notices, err
	}
	// A match's games share one chat.
	others, err := l.q.OtherGamesChatNotices(ctx, query.OtherGamesChatNoticesParams{
		MatchID: g.MatchID, ID: g.ID, PlayerID: page.Reader,
	})
	for _, n := range others {
		notices = append(notices, query.GameNoticesRow(n))
	}
	return notices, err
}

// sortNotices finds what is news to the reader, and which notices will end once the page has been seen.
func (l pageLoader) sortNotices(notices []query.GameNoticesRow) {
	page := l.page
	for _, n := range notices {
		if n.Kind.Fresh() {
			page.News = append(page.News, n.Kind)
		}
		if n.Kind == model.Chat {
			page.DeleteNotices = append(page.DeleteNotices, n.ID)
			l.markUnread(store.TimeOf(n.CreatedAt))
		} else if n.Unread && (page.Over() || n.Kind.Fresh()) {
			page.ReadNotices = append(page.ReadNotices, n.ID)
		}
	}
}

// markUnread marks the opponent's messages from that time on, for the page to bring into sight.
func (l pageLoader) markUnread(since time.Time) {
	for i, m := range l.page.Chat {
		if m.By != l.page.Viewer && !m.Sent.Before(since) {
			l.page.Chat[i].Unread = true
		}
	}
}
