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

// These are the subjects of a report.
const (
	AboutPlayer     ReportSubject = "player"
	AboutMessage    ReportSubject = "message"
	AboutGame       ReportSubject = "game"
	AboutClub       ReportSubject = "club"
	AboutTournament ReportSubject = "tournament"
)

// ReportCause is what a reporter says is wrong.
type ReportCause string

// These are the causes.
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
	// Messages lists the opponent's messages that the reporter chose to show. If there are any, the report's subject
	// becomes AboutMessage.
	Messages []int64
	// Seat says which player is being reported, when a spectator reports a game.
	Seat game.Seat
	// Key is the secret from a private club's invitation link.
	Key string
}

// Recipient is who is to deal with a report.
type Recipient string

// These are the recipients. A report goes to the host if it is about a moderator, or if the site has none.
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
	// Player is the player who is responsible for what was reported. Name is what they were called at the time.
	Player         account.ID
	Name, Reporter account.Name
	// Evidence is the site's own copy of what was reported.
	Remark, Evidence string
	Created          time.Time
	Closed           bool
}
