// Package policy decides what the transactions then store: which notices an action causes, who
// may be paired, and what fair play withholds. It is pure.
package policy

import (
	"slices"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// LastingNotices lists the notices that stay true until a game changes. It has none for the result of a game within a
// match, which the next game's notice and page report. It has none for the turns of a live game, but for
// each player's first in a game from a position, where no pick has called them to the board.
func LastingNotices(g game.Game, seat game.Seat) (kinds []model.NoticeKind) {
	standing := g.SeenBy(seat).SeatStatus()
	liveTurn := g.IsLive() && standing == game.ToPlay && (!g.FromPosition() || !g.Starting())
	if standing != game.Idle && !liveTurn && !g.Continued() {
		kinds = append(kinds, model.StatusNotice(standing))
	}
	for _, what := range game.Proposals() {
		if g.Offers[seat.Other()][what].Open {
			kinds = append(kinds, model.OfferNotice(what))
		}
	}
	return kinds
}

// GameNotices lists the kinds of notice that a change makes untrue for a seat, and the kinds that it causes. By is the
// seat that acted, or Spectator if the site did.
func GameNotices(before game.Game, change game.Change, seat, by game.Seat) (untrue, caused []model.NoticeKind) {
	held, holds := LastingNotices(before, seat), LastingNotices(change.Game, seat)
	untrue, caused = without(held, holds), without(holds, held)
	due := model.StatusNotice(change.SeenBy(seat).SeatStatus())
	if change.Asks(seat, before) && slices.Contains(holds, due) && !slices.Contains(caused, due) {
		caused = append(caused, due) // the turn is a new one
	}
	was, is := before.Clocks[seat], change.Clocks[seat]
	if was.Running() && !before.IsLive() && !was.Deadline.Equal(is.Deadline) {
		untrue = append(untrue, model.Reminder)
	}
	return untrue, append(caused, freshNotices(before, change, seat, by)...)
}

// freshNotices lists what a change did to a seat that its player might miss. by is whose action it was.
func freshNotices(before game.Game, change game.Change, seat, by game.Seat) (kinds []model.NoticeKind) {
	plannedBy := func(owner game.Seat) bool {
		return slices.ContainsFunc(change.Played, func(p game.Played) bool {
			return p.Planned && change.Mover(p.Ply-1) == owner
		})
	}
	if plannedBy(seat) {
		kinds = append(kinds, model.Answered)
	} else if len(change.Played) > 0 && !change.Over() && slices.ContainsFunc(before.Orders[seat].Plans, forAnyTurn) {
		kinds = append(kinds, model.Dropped)
	}
	if plannedBy(seat.Other()) {
		kinds = append(kinds, model.Replied)
	}
	switch {
	case by != seat.Other() || change.Over():
		return kinds
	case change.Ply < before.Ply:
		return append(kinds, model.Granted)
	case change.Rev == before.Rev && change.Clocks[seat].Deadline.After(before.Clocks[seat].Deadline):
		return append(kinds, model.Gift)
	}
	for _, what := range game.Proposals() {
		if before.Offers[seat][what].Open && !change.Offers[seat][what].Open {
			kinds = append(kinds, model.DeclineNotice(what))
		}
	}
	return kinds
}

func forAnyTurn(plan game.Packed) bool {
	_, forAny := plan.Example()
	return forAny
}

// Blockable lists the notices that an opponent can cause as often as they like, and that a block stops.
func Blockable() []model.NoticeKind {
	return []model.NoticeKind{model.Chat, model.Gift, model.OfferNotice(game.Draw), model.OfferNotice(game.Takeback)}
}

func without(all, some []model.NoticeKind) []model.NoticeKind {
	return slices.DeleteFunc(slices.Clone(all), func(kind model.NoticeKind) bool { return slices.Contains(some, kind) })
}

// Outdated reports whether a notice of what had just happened is deleted when its game moves on. An unread one is kept,
// unless its player moved the game on themselves, or a takeback may have undone what it says.
func Outdated(kind model.NoticeKind, unread, ownAction, takeback bool) bool {
	return kind.Fresh() && (!unread || ownAction || takeback)
}

// Sent reports whether a notice about a game is sent at all. The result of a game with the computer is not, since its
// player has just seen it.
func Sent(kind model.NoticeKind, againstComputer bool) bool {
	results := []game.SeatStatus{game.Won, game.Lost, game.Drew, game.NoResult}
	return !againstComputer || !slices.Contains(results, game.SeatStatus(kind))
}

// Pushed reports whether a notice about a game is worth a push. The computer's replies come too soon for one.
func Pushed(kind model.NoticeKind, againstComputer bool) bool {
	return !againstComputer && !kind.Fresh()
}

// ChallengeNotice returns the notice that tells a challenger how their challenge ended. It is empty if they ended it
// themselves, if it was a live seek, or if the new game's own notice will tell them.
func ChallengeNotice(c model.Challenge, status model.ChallengeStatus) model.NoticeKind {
	if c.LiveSeek() {
		return ""
	}
	return map[model.ChallengeStatus]model.NoticeKind{
		model.Declined: model.Refused, model.Expired: model.Lapsed, model.Void: model.Voided,
	}[status]
}

// CompetitionPushed reports whether a notice about a tournament, a club or a ladder is worth a push.
// One that follows from a game's end is not, since that has had its own.
func CompetitionPushed(kind model.NoticeKind) bool {
	return !slices.Contains([]model.NoticeKind{
		model.Withdrawal, model.Departure, model.Climbed, model.Overtaken, model.Sank, model.FellOff, model.Reseeded,
		model.Heeded,
	}, kind)
}
