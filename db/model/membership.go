package model

import (
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
)

// ClubID names a club, and its ladder. It is URL-safe and cannot be guessed.
type ClubID game.CompetitionID

// ClubRole is what someone is to a club. It is empty for a stranger.
type ClubRole string

// The roles. Someone who is Banned cannot join again.
const (
	Admin    ClubRole = "admin"
	Ordinary ClubRole = "member"
	Banned   ClubRole = "removed"
)

// Inside reports whether the role is a member's.
func (r ClubRole) Inside() bool { return r == Admin || r == Ordinary }

// ClubDetails are what a club's admins say of it. Anyone can find and join one that is Listed.
type ClubDetails struct {
	Name, Description string
	Listed            bool
}

// Club is a club as a list shows it.
type Club struct {
	ClubDetails
	ID   ClubID
	Size int
}

// ClubHome is a club as one viewer may see it. A stranger who has the link to a private one sees only the Club.
type ClubHome struct {
	Club
	// Role is the viewer's.
	Role ClubRole
	// Owner is one of the admins, whom no other can remove or demote.
	Owner account.ID
	// AccessReport, if set, is the report that lets the viewer look inside as a moderator.
	AccessReport ReportID
	// Key is what the link to join has, for an admin and for whoever came with it.
	Key string
	// Members is by name, and for an admin has the Banned too.
	Members []ClubMember
	// Announcements is for members and for a moderator with an AccessReport, newest first.
	Announcements Paged[Announcement]
	// Tournaments has the unfinished ones first, and then the newest.
	Tournaments Paged[Tournament]
}

// ClubPages says which pages of a club's lists are wanted.
type ClubPages struct{ Tournaments, Announcements Page }

// ClubPageLength is how many tournaments, and how many announcements, a club shows at a time.
const ClubPageLength = 20

// Open reports whether the viewer may see who is in the club, and its tournaments.
func (h ClubHome) Open() bool { return h.Role.Inside() || h.Listed || h.AccessReport != 0 }

// ClubMember is a member of a club, with their results in its finished tournaments.
type ClubMember struct {
	Person
	Role         ClubRole
	Played, Wins int
	Points       float64
	// MayOwn is set if the club can be handed on to them.
	MayOwn bool
}

// AnnouncementID grows with each announcement.
type AnnouncementID int64

// Announcement is an admin's word to a club.
type Announcement struct {
	ID AnnouncementID
	// Club is set only in a list of one player's.
	Club string
	By   account.Name
	Text string
	Sent time.Time
}
