// Package admin draws the pages from which a host watches and runs the site.
package admin

import (
	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/static"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

const styles static.File = "css/admin.css"

// Status is how the site stands.
type Status struct {
	Activity model.Activity
	Online   model.Crowd
	Engine   Engine
	// Disk has no Total if it could not be measured.
	Disk    model.DiskUse
	Backups model.BackupState
}

// Engine counts the computer's turns and the reviews that wait, and the threads that work on them.
type Engine struct{ Turns, Reviews, Threads int }

// Act names one of an admin's forms. It is the last part of the path that the form posts to.
type Act string

const (
	setBanner       Act = "banner"
	clearBanner     Act = "clear-banner"
	downloadBackup  Act = "backup"
	issueCode       Act = "recovery"
	addModerator    Act = "add-moderator"
	removeModerator Act = "remove-moderator"
)

// Form is the act that has just been done or, if there is a Problem, refused.
type Form struct {
	Act     Act
	Problem string
	// Banner is what was typed into a form that was refused.
	Banner model.Banner
	// Code is set on the one page that shows a recovery code which the reader has issued.
	Code account.RecoveryCode
}

func (f Form) did(act Act) bool { return f.Act == act && f.Problem == "" }

func (f Form) problemOf(act Act) string {
	if f.Act != act {
		return ""
	}
	return f.Problem
}

// Overview is the admins' first page.
func Overview(s Status, f Form) ui.Page {
	return ui.Page{Title: ui.Plain("admin.title"), Body: overview(s, f), Address: paths.Admin, Styles: styles}
}

// Members is the page that finds a member. With nothing typed, found has the newest members.
func Members(typed string, found, staff []model.MemberSummary) ui.Page {
	return ui.Page{Title: ui.Plain("admin.members"), Body: members(typed, found, staff)}
}

// Member is the page of what an admin can do for one member.
func Member(m model.MemberSummary, f Form) ui.Page {
	return ui.Page{Title: ui.Named("profile.title", string(m.Name)), Body: member(m, f), Address: paths.AdminMember(m.ID)}
}

// Claim is the page on which the holder of a key becomes the first admin.
func Claim(key model.ClaimKey, problem string) ui.Page {
	return ui.Page{Title: ui.Plain("admin.claim_title"), Body: claim(key, problem), Address: paths.ClaimLink(key)}
}

// SpentClaim is the page of a key that does not work.
func SpentClaim() ui.Page { return ui.Page{Title: ui.Plain("admin.title"), Body: spentClaim()} }
