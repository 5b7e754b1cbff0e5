package model

import (
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

// ModActionID grows with each entry of the moderators' log.
type ModActionID int64

// ModActionKind is something that a moderator or the host can do.
type ModActionKind string

// These are the kinds of action. Retitle renames a club or a tournament, and Dismiss closes a report with nothing done.
const (
	Warn    ModActionKind = "warn"
	Mute    ModActionKind = "mute"
	Rename  ModActionKind = "rename"
	Suspend ModActionKind = "suspend"
	Restore ModActionKind = "restore"
	Annul   ModActionKind = "annul"
	Retitle ModActionKind = "retitle"
	Dismiss ModActionKind = "dismiss"
	Appoint ModActionKind = "appoint"
	Relieve ModActionKind = "relieve"
	// Close is the host's closing of a report, whatever else they have done about it.
	Close ModActionKind = "close"
	// TakeDown removes an announcement. Its act has the club's name as its NewName.
	TakeDown ModActionKind = "take-down"
)

// These are the actions of admins, and on them. In the last three the admin is also the action's player.
const (
	AddAdmin    ModActionKind = "add-admin"
	RemoveAdmin ModActionKind = "remove-admin"
	IssueCode   ModActionKind = "recovery-code"
	// SetBanner has the banner's text as its Reason.
	SetBanner      ModActionKind = "banner"
	ClearBanner    ModActionKind = "clear-banner"
	DownloadBackup ModActionKind = "backup"
)

// Told reports whether the player is shown an action of this kind and its reason.
func (d ModActionKind) Told() bool {
	return !slices.Contains([]ModActionKind{Dismiss, Close, SetBanner, ClearBanner, DownloadBackup}, d)
}

// ModRequest is what a moderator asks for.
type ModRequest struct {
	Kind   ModActionKind
	Player account.ID
	// Report, if set, is the report that this action closes.
	Report ReportID
	Reason string
	// NewName is for Rename and Retitle. Days is how long a Mute lasts, and how far back Annul goes.
	NewName string
	Days    int
}

// ModAction is an entry of the log.
type ModAction struct {
	ID   ModActionID
	Kind ModActionKind
	// Moderator is empty if the host acted. Both names are the ones that were in use at the time.
	Moderator, Name account.Name
	Player          account.ID
	Report          ReportID
	Reason, NewName string
	// Amount is the days of a Mute, or the games that were annulled.
	Amount int
	At     time.Time
}

// Sanctions are the penalties that moderators have put on a player.
type Sanctions struct {
	Suspended  bool
	MutedUntil time.Time
}

// Dossier is what a moderator sees of a player.
type Dossier struct {
	ID        account.ID
	Name      account.Name
	Kind      account.Kind
	Moderator bool
	Sanctions
	Joined time.Time
	// Acts and Reports are newest first.
	Acts    []ModAction
	Reports []Report
}

// Conduct is how a player's rated games at one pace compare with those of the players rated nearest.
type Conduct struct {
	Live       bool
	Rating     rating.Rating
	Own, Peers Habits
	// Games are the player's own, newest first.
	Games []JudgedGame
}

// Habits sum up some games.
type Habits struct {
	Games int
	// Accuracy is from 0 to 1.
	Accuracy float64
	// A quarter of the turns took under Quick, half under Usual, and a quarter over Slow.
	Quick, Usual, Slow time.Duration
}

// JudgedGame is one of the games that a Conduct sums up.
type JudgedGame struct {
	Habits
	ID       game.ID
	Opponent account.Name
	Standing game.SeatStatus
	Ended    time.Time
}

// Badge is a mark that is shown beside a member's name, for a moderator or a bot. It is empty for other members.
type Badge string

// These are the badges.
const (
	BotBadge       Badge = "bot"
	ModeratorBadge Badge = "moderator"
)

// Banner is the host's message at the top of every page. Turkish, if set, is shown instead of Text to readers of
// Turkish.
type Banner struct{ Text, Turkish string }

// NewBanner checks a banner's texts. If there is only a Turkish one, everyone is shown that.
func NewBanner(typed Banner) (Banner, error) {
	text, err := NewText(typed.Text)
	if err != nil {
		return Banner{}, err
	}
	turkish, err := NewText(typed.Turkish)
	if err != nil {
		return Banner{}, err
	}
	if text == "" {
		return Banner{Text: turkish}, nil
	}
	return Banner{Text: text, Turkish: turkish}, nil
}

// Bulletin is what every page knows of the site as a whole.
type Bulletin struct {
	Banner Banner
	// Badges is shared, and must not be changed.
	Badges map[account.Name]Badge
}
