package model

import (
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
)

// ReportID grows with each report.
type ReportID int64

// ReportSubject is the kind of thing that a report is about.
type ReportSubject string

// The subjects of a report.
const (
	AboutPlayer     ReportSubject = "player"
	AboutMessage    ReportSubject = "message"
	AboutGame       ReportSubject = "game"
	AboutClub       ReportSubject = "club"
	AboutTournament ReportSubject = "tournament"
)

// ReportCause is what a reporter says is wrong.
type ReportCause string

// The causes.
const (
	Abuse      ReportCause = "abuse"
	Cheating   ReportCause = "cheating"
	BadName    ReportCause = "name"
	OtherCause ReportCause = "other"
)

// Causes lists them all.
func Causes() []ReportCause { return []ReportCause{Abuse, Cheating, BadName, OtherCause} }

// ReportDraft is a report as its maker sends it.
type ReportDraft struct {
	About ReportSubject
	// Target is the player's name, or the ID of the game, the club or the tournament.
	Target string
	Cause  ReportCause
	Remark string
	// Messages are the opponent's that are shown to the moderators. They make a game's report one AboutMessage.
	Messages []int64
	// Seat is the player whom a game's spectator means.
	Seat game.Seat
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

// Report is a report as a moderator sees it.
type Report struct {
	ID     ReportID
	About  ReportSubject
	Target string
	Cause  ReportCause
	// Player is who answers for it, and Name what they were called then.
	Player         account.ID
	Name, Reporter account.Name
	// Evidence is the site's own copy of what was reported.
	Remark, Evidence string
	Created          time.Time
	Closed           bool
}
