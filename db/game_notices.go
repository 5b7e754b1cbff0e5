package db

import (
	"context"
	"slices"

	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// noticesDue lists the notices that hold for as long as a match stays as it is. Within a
// series, the next game's notice and page tell of a result.
func noticesDue(m match.Match, seat match.Seat) (kinds []club.NoticeKind) {
	if standing := m.SeenBy(seat).Standing(); standing != match.Idle && !m.Continued() {
		kinds = append(kinds, club.StandingNotice(standing))
	}
	for _, what := range match.Proposals() {
		if m.Offers[seat.Other()][what].Open {
			kinds = append(kinds, club.OfferNotice(what))
		}
	}
	return kinds
}

// saveNotices keeps each player's notices true to the game.
func (t *tx) saveNotices(ctx context.Context, g storedGame, change match.Change) error {
	if change.Rev != g.Rev {
		if err := t.RetireFreshNotices(ctx, nullable(g.ID)); err != nil {
			return err
		}
	}
	for _, seat := range match.Seats() {
		held, holds, asks := noticesDue(g.match, seat), noticesDue(change.Match, seat), change.Asks(seat, g.match)
		untrue, news := without(held, holds), without(holds, held)
		if asks && !slices.Contains(news, holds[0]) {
			news = append(news, holds[0]) // the turn is a new one
		}
		if was, is := g.match.Clocks[seat], change.Clocks[seat]; was.Running() && !was.Deadline.Equal(is.Deadline) {
			untrue = append(untrue, club.Reminder)
		}
		if kind := t.freshNotice(g, change, seat); kind != "" {
			news = append(news, kind)
		}
		if err := t.retire(ctx, g, seat, untrue...); err != nil {
			return err
		}
		if err := t.tell(ctx, g, seat, news...); err != nil {
			return err
		}
	}
	return nil
}

// freshNotice is what a change did for a seat that its player might miss, if anything.
func (t *tx) freshNotice(g storedGame, change match.Change, seat match.Seat) club.NoticeKind {
	planned := func(p match.Played) bool { return p.Planned && change.Mover(p.Ply-1) == seat }
	switch {
	case t.actor != g.player(seat.Other()) || change.Over():
		return ""
	case change.Ply < g.Ply:
		return club.Granted
	case slices.ContainsFunc(change.Played, planned):
		return club.Answered
	case change.Rev == g.Rev && change.Clocks[seat].Deadline.After(g.match.Clocks[seat].Deadline):
		return club.Gift
	default:
		return ""
	}
}

func without(all, some []club.NoticeKind) []club.NoticeKind {
	return slices.DeleteFunc(slices.Clone(all), func(kind club.NoticeKind) bool { return slices.Contains(some, kind) })
}

func (t *tx) retire(ctx context.Context, g storedGame, seat match.Seat, kinds ...club.NoticeKind) error {
	for _, kind := range kinds {
		if err := t.RetireGameNotice(ctx, query.RetireGameNoticeParams{GameID: nullable(g.ID), PlayerID: g.player(seat), Kind: kind}); err != nil {
			return err
		}
	}
	return nil
}

// tell gives a seat notices about a game, each in place of the last of its kind.
// The computer reads none, and its replies come too soon to be worth a push.
func (t *tx) tell(ctx context.Context, g storedGame, seat match.Seat, kinds ...club.NoticeKind) error {
	if seat == match.Accepter && g.level() != 0 {
		return nil
	}
	for _, kind := range kinds {
		notice := query.AddNoticeParams{PlayerID: g.player(seat), Kind: kind, OtherID: g.player(seat.Other()), GameID: nullable(g.ID)}
		if err := t.notify(ctx, notice, g.level() == 0 && !kind.Fresh()); err != nil {
			return err
		}
	}
	return nil
}
