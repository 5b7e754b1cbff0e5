package club

import (
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/match"
)

// ReportID grows with each report.
type ReportID int64

// Matter is the kind of thing that a report is about.
type Matter string

// The matters.
const (
	AboutPlayer     Matter = "player"
	AboutMessage    Matter = "message"
	AboutGame       Matter = "game"
	AboutClub       Matter = "club"
	AboutTournament Matter = "tournament"
)

// Cause is what a reporter says is wrong.
type Cause string

// The causes.
const (
	Abuse      Cause = "abuse"
	Cheating   Cause = "cheating"
	BadName    Cause = "name"
	OtherCause Cause = "other"
)

// Causes lists them all.
func Causes() []Cause { return []Cause{Abuse, Cheating, BadName, OtherCause} }

// Complaint is a report as its maker sends it.
type Complaint struct {
	About Matter
	// Target is the player's name, or the ID of the game, the club or the tournament.
	Target string
	Cause  Cause
	Remark string
	// Messages are the opponent's that are shown to the moderators. They make a game's report one AboutMessage.
	Messages []int64
	// Seat is the player whom a game's spectator means.
	Seat match.Seat
	// Key is that of a private club's link.
	Key string
}

// Recipient is who is to deal with a report.
type Recipient string

// The recipients. A report goes to the host if it is about a moderator, or if the site has none.
const (
	ToModerators Recipient = "moderators"
	ToHost       Recipient = "host"
)

// Report is one as a moderator sees it.
type Report struct {
	ID     ReportID
	About  Matter
	Target string
	Cause  Cause
	// Player is who answers for it, and Name what they were called then.
	Player         account.ID
	Name, Reporter account.Name
	// Evidence is the site's own copy of what was reported.
	Remark, Evidence string
	Created          time.Time
	Closed           bool
}
