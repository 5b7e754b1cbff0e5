package model

import (
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
)

// NoticeKind is what a notice says.
type NoticeKind string

// StatusNotice says how a game stands.
func StatusNotice(s game.SeatStatus) NoticeKind { return NoticeKind(s) }

// OfferNotice says that the opponent has made an offer.
func OfferNotice(what game.Proposal) NoticeKind { return NoticeKind(what.String()) }

// These are the other kinds of notice about a game.
const (
	Reminder NoticeKind = "reminder"
	Chat     NoticeKind = "chat"
)

// DeclineNotice says that the opponent has turned an offer down, or played a turn instead.
func DeclineNotice(what game.Proposal) NoticeKind { return NoticeKind(what.String() + "-declined") }

// The kinds that tell what has just happened in a game. Its page shows them too, until they
// have been seen and the game has moved on.
const (
	Gift    NoticeKind = "gift"
	Granted NoticeKind = "granted"
	// Answered is for the owner of a conditional turn that was played, and Replied for the opponent.
	Answered NoticeKind = "answered"
	Replied  NoticeKind = "replied"
	// Dropped says that a conditional turn, which was meant to answer any turn, could not be played.
	Dropped NoticeKind = "dropped"
	// Unlisted says that the game has taken the place of the player's own challenge in the lobby.
	Unlisted NoticeKind = "unlisted"
	// Climbing says that the opponent has begun the game by a challenge on a ladder.
	Climbing NoticeKind = "climbing"
	// RoundWaits says that a live tournament's round waits for the player to be done with this game.
	RoundWaits NoticeKind = "round-waits"
	// GuestGameLeft says that the live game which the player had as a guest was not moved to their account when they
	// signed in, because the account was already in this game.
	GuestGameLeft NoticeKind = "guest-game-left"
)

// Fresh reports whether a kind is one of those, or a DeclineNotice.
func (k NoticeKind) Fresh() bool {
	return slices.Contains([]NoticeKind{
		Gift, Granted, Answered, Replied, Dropped, Unlisted, Climbing, RoundWaits, GuestGameLeft,
		DeclineNotice(game.Draw), DeclineNotice(game.Takeback),
	}, k)
}

// These are the kinds of notice about a challenge.
const (
	Challenged NoticeKind = "challenged"
	Rematch    NoticeKind = "rematch"
	Refused    NoticeKind = "declined"
	Lapsed     NoticeKind = "expired"
	Voided     NoticeKind = "void"
	// Sought tells a player with a SeekAlert that someone wants a live game. It goes when the seek does.
	Sought NoticeKind = "seek"
)

// The kinds of notice about a tournament. In a Withdrawal or a Departure, Other is who was removed or has left.
const (
	Announced     NoticeKind = "tournament-announced"
	StartSet      NoticeKind = "tournament-start-set"
	Started       NoticeKind = "tournament-started"
	NewRound      NoticeKind = "tournament-round"
	RoundMissed   NoticeKind = "tournament-busy"
	LastDaySet    NoticeKind = "tournament-last-day"
	LastDayLifted NoticeKind = "tournament-no-last-day"
	Disqualified  NoticeKind = "tournament-removed"
	Withdrawal    NoticeKind = "tournament-other-removed"
	Departure     NoticeKind = "tournament-other-left"
	CalledOff     NoticeKind = "tournament-cancelled"
	TooFew        NoticeKind = "tournament-too-few"
	Ended         NoticeKind = "tournament-ended"
	Champion      NoticeKind = "tournament-won"
	Edited        NoticeKind = "tournament-edited"
	Paused        NoticeKind = "tournament-paused"
	Resumed       NoticeKind = "tournament-resumed"
	BreakSet      NoticeKind = "tournament-break"
	Replayed      NoticeKind = "tournament-replayed"
	LeftOut       NoticeKind = "tournament-left-out"
	NotCheckedIn  NoticeKind = "tournament-not-checked-in"
	Repeated      NoticeKind = "tournament-repeated"
	NotRepeated   NoticeKind = "tournament-not-repeated"
)

// These are the kinds of notice about a club.
const (
	ClubNews NoticeKind = "club-news"
	Promoted NoticeKind = "club-admin"
	Demoted  NoticeKind = "club-member"
	Expelled NoticeKind = "club-removed"
	// Inherited goes to a club's new owner. Succeeded goes to an owner who could no longer run the club, and its Other is
	// the new owner.
	Inherited NoticeKind = "club-owner"
	Succeeded NoticeKind = "club-other-owner"
)

// These are the kinds of notice about a ladder.
const (
	Climbed   NoticeKind = "ladder-climbed"
	Overtaken NoticeKind = "ladder-overtaken"
	Sank      NoticeKind = "ladder-sank"
	FellOff   NoticeKind = "ladder-forfeit"
)

// Site stands in for the competition in a notice that comes from the site itself.
const Site game.CompetitionID = "moderation"

// The kinds of notice from the site. Reported is for moderators, and Heeded for whoever made the report. In
// Refunded, Other is the cheat.
const (
	Reported  NoticeKind = "reported"
	Heeded    NoticeKind = "report-heeded"
	Moderated NoticeKind = "moderated"
	Refunded  NoticeKind = "refunded"
	// Reseeded says that a new rank has begun with a lower rating than the player had.
	Reseeded NoticeKind = "reseeded"
)

// NoticeID grows with each notice.
type NoticeID int64

// Notice tells a player of a game, a challenge or a competition, and has the ID of that one.
type Notice struct {
	ID        NoticeID
	Kind      NoticeKind
	Other     account.Name
	Game      game.ID
	Challenge ChallengeID
	Unread    bool
	Created   time.Time
	// Points is zero unless the game is one of a match. In a list, Score is then the match's as
	// that game has left it, with the player's own points first.
	Points game.Points
	Score  game.Score
	// Competition is a tournament, a club or a ladder. Title is its name, or that of the game's competition.
	Competition game.CompetitionID
	Title       string
	// Terms are those of the challenge, in a notice of the kind Sought, Challenged or Rematch.
	Terms game.Terms
	// Folded is the number of games that wait, if this notice stands for several notices of turns.
	Folded int
}
