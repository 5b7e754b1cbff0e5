// Package policy decides what the transactions then store: which notices an action causes, who
// may be paired, and what fair play withholds. It is pure.
package policy

import (
	"slices"

	"zarsiztavla/db/club"
	"zarsiztavla/engine/match"
)

// StandingNotices lists the notices that hold for as long as a match stays as it is. Within a
// series, the next game's notice and page tell of a result. A live game's turns need none.
func StandingNotices(m match.Match, seat match.Seat) (kinds []club.NoticeKind) {
	standing := m.SeenBy(seat).Standing()
	liveTurn := m.IsLive() && standing == match.ToPlay
	if standing != match.Idle && !liveTurn && !m.Continued() {
		kinds = append(kinds, club.StandingNotice(standing))
	}
	for _, what := range match.Proposals() {
		if m.Offers[seat.Other()][what].Open {
			kinds = append(kinds, club.OfferNotice(what))
		}
	}
	return kinds
}

// GameNotices lists the notices of a seat's that a change makes untrue, and those that it causes.
// by is the seat whose action it was, or Spectator for the site's own.
func GameNotices(before match.Match, change match.Change, seat, by match.Seat) (untrue, caused []club.NoticeKind) {
	held, holds := StandingNotices(before, seat), StandingNotices(change.Match, seat)
	untrue, caused = without(held, holds), without(holds, held)
	due := club.StandingNotice(change.SeenBy(seat).Standing())
	if change.Asks(seat, before) && slices.Contains(holds, due) && !slices.Contains(caused, due) {
		caused = append(caused, due) // the turn is a new one
	}
	was, is := before.Clocks[seat], change.Clocks[seat]
	if was.Running() && !before.IsLive() && !was.Deadline.Equal(is.Deadline) {
		untrue = append(untrue, club.Reminder)
	}
	return untrue, append(caused, freshNotices(before, change, seat, by)...)
}

// freshNotices lists what a change did to a seat that its player might miss. by is whose action it was.
func freshNotices(before match.Match, change match.Change, seat, by match.Seat) (kinds []club.NoticeKind) {
	plannedBy := func(owner match.Seat) bool {
		return slices.ContainsFunc(change.Played, func(p match.Played) bool { return p.Planned && change.Mover(p.Ply-1) == owner })
	}
	if plannedBy(seat) {
		kinds = append(kinds, club.Answered)
	} else if len(change.Played) > 0 && !change.Over() && slices.ContainsFunc(before.Orders[seat].Plans, forAnyTurn) {
		kinds = append(kinds, club.Dropped)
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

func forAnyTurn(plan match.Packed) bool {
	_, forAny := plan.Example()
	return forAny
}

// Blockable lists the notices that an opponent can cause as often as they like, and that a block stops.
func Blockable() []club.NoticeKind {
	return []club.NoticeKind{club.Chat, club.Gift, club.OfferNotice(match.Draw), club.OfferNotice(match.Takeback)}
}

func without(all, some []club.NoticeKind) []club.NoticeKind {
	return slices.DeleteFunc(slices.Clone(all), func(kind club.NoticeKind) bool { return slices.Contains(some, kind) })
}

// Outdated reports whether a fresh notice goes when its game moves on. One that is unread waits
// for its player, unless they have moved the game on themselves or a takeback may have undone it.
func Outdated(kind club.NoticeKind, unread, ownAction, takeback bool) bool {
	return kind.Fresh() && (!unread || ownAction || takeback)
}

// Pushed reports whether a notice about a game is worth a push. The computer's replies come too soon for one.
func Pushed(kind club.NoticeKind, againstComputer bool) bool {
	return !againstComputer && !kind.Fresh()
}

// ChallengeNotice is what a challenger is told of how a challenge has ended. It is empty if that
// was their own doing, as the end of a live seek is, or if a game will tell them.
func ChallengeNotice(c club.Challenge, status club.Status) club.NoticeKind {
	if c.LiveSeek() {
		return ""
	}
	return map[club.Status]club.NoticeKind{club.Declined: club.Refused, club.Expired: club.Lapsed, club.Void: club.Voided}[status]
}

// EventPushed reports whether a notice about a tournament, a club or a ladder is worth a push.
// One that follows from a game's end is not, since that has had its own.
func EventPushed(kind club.NoticeKind) bool {
	return !slices.Contains([]club.NoticeKind{club.Withdrawal, club.Departure, club.Climbed, club.Overtaken, club.Sank, club.FellOff, club.Reseeded, club.Heeded}, kind)
}
