package db

import (
	"context"
	"errors"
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
	for _, seat := range match.Seats() {
		held, holds, asks := noticesDue(g.match, seat), noticesDue(change.Match, seat), change.Asks(seat, g.match)
		untrue, news := without(held, holds), without(holds, held)
		if asks && !slices.Contains(news, holds[0]) {
			news = append(news, holds[0]) // the turn is a new one
		}
		if was, is := g.match.Clocks[seat], change.Clocks[seat]; was.Running() && !was.Deadline.Equal(is.Deadline) {
			untrue = append(untrue, club.Reminder)
		}
		news = append(news, freshNotices(g.match, change, seat, g.seatOf(t.actor))...)
		if err := t.retireFresh(ctx, g, change, seat); err != nil {
			return err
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

// freshNotices lists what a change did to a seat that its player might miss. by is whose action it was.
func freshNotices(before match.Match, change match.Change, seat, by match.Seat) (kinds []club.NoticeKind) {
	plannedBy := func(owner match.Seat) bool {
		return slices.ContainsFunc(change.Played, func(p match.Played) bool { return p.Planned && change.Mover(p.Ply-1) == owner })
	}
	if plannedBy(seat) {
		kinds = append(kinds, club.Answered)
	}
	if plannedBy(seat.Other()) {
		kinds = append(kinds, club.Replied)
	}
	switch {
	case by != seat.Other() || change.Over():
		return kinds
	case change.Ply < before.Ply:
		return append(kinds, club.Granted)
	case change.Rev == before.Rev && change.Clocks[seat].Deadline.After(before.Clocks[seat].Deadline):
		return append(kinds, club.Gift)
	}
	for _, what := range match.Proposals() {
		if before.Offers[seat][what].Open && !change.Offers[seat][what].Open {
			kinds = append(kinds, club.DeclineNotice(what))
		}
	}
	return kinds
}

// retireFresh deletes a seat's fresh notices once the game moves on. One that is unread waits
// for its player, unless a takeback may have undone what it tells.
func (t *tx) retireFresh(ctx context.Context, g storedGame, change match.Change, seat match.Seat) error {
	if change.Rev == g.Rev {
		return nil
	}
	notices, err := t.GameNotices(ctx, query.GameNoticesParams{GameID: nullable(g.ID), PlayerID: g.player(seat)})
	for _, n := range notices {
		if n.Kind.Fresh() && (!n.Unread || t.actor == g.player(seat) || change.Ply < g.Ply) {
			err = errors.Join(err, t.DeleteNotice(ctx, n.ID))
		}
	}
	return err
}

// atWill lists the notices that an opponent can cause as often as they like, and that a block stops.
func atWill() []club.NoticeKind {
	return []club.NoticeKind{club.Chat, club.Gift, club.OfferNotice(match.Draw), club.OfferNotice(match.Takeback)}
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
		if slices.Contains(atWill(), kind) {
			if barred, err := barred(ctx, t.Queries, g.player(seat), g.player(seat.Other())); err != nil {
				return err
			} else if barred {
				continue
			}
		}
		notice := query.AddNoticeParams{PlayerID: g.player(seat), Kind: kind, OtherID: g.player(seat.Other()), GameID: nullable(g.ID)}
		if err := t.notify(ctx, notice, g.level() == 0 && !kind.Fresh()); err != nil {
			return err
		}
	}
	return nil
}
