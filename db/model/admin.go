package model

import (
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/problem"
)

// These errors refuse what is for the site's admins, and a sign-up on a site that is closed to all but the invited.
var (
	ErrNotSiteAdmin   = problem.New(problem.Forbidden, "not_site_admin", "that is for the site's admins")
	ErrInvitedOnly    = problem.New(problem.Forbidden, "invited_only", "signing up needs an invitation")
	ErrInvitationOver = problem.New(problem.Forbidden, "invitation_over", "that link no longer lets anyone sign up")
	ErrClaimKey       = problem.New(problem.Forbidden, "claim_key", "that link no longer makes anyone an admin")
)

// ClaimKey makes its holder the first admin of a site that has none.
type ClaimKey string

// MemberSummary is what an admin sees of a member.
type MemberSummary struct {
	ID                               account.ID
	Name                             account.Name
	Joined                           time.Time
	Admin, Moderator, Bot, Suspended bool
}

// Crowd is the people who are online.
type Crowd struct {
	// Members are in the order of their names.
	Members []MemberSummary
	Guests  int
}

// Activity is what happened on the days that the admins' charts show.
type Activity struct {
	// Days are in UTC. The last is today.
	Days []DayOfActivity
	// Members counts all of them, whenever they joined.
	Members int
}

// DayOfActivity counts the games that began on one day, the people in those games, and the new members.
type DayOfActivity struct {
	Start                  time.Time
	Games, Players, Joined int
}

// DiskUse is the size of the database, and the room on its disk. Each is in bytes.
type DiskUse struct{ Database, Free, Total int64 }

// Low reports whether the disk has too little room for an upgrade, or is about to fill up.
func (d DiskUse) Low() bool { return d.Free < max(4*d.Database, 200e6) }

// BackupState says how the scheduled backups stand.
type BackupState struct {
	// Every is zero if they are turned off.
	Every time.Duration
	// Latest is when the last good one was made, or zero.
	Latest time.Time
}

// Late reports whether a backup is overdue by an hour, or by a whole interval if that is shorter.
func (b BackupState) Late(now time.Time) bool {
	return b.Every > 0 && now.After(b.Latest.Add(b.Every+min(b.Every, time.Hour)))
}
