// Package clubs draws clubs, their rosters and ladders.
package clubs

import (
	"zarsiztavla/db/model"
	"zarsiztavla/views/i18n"
)

// Action is something that can be done on a club's page.
type Action string

// The actions, as an address names the one that has just been done.
const (
	Join       Action = "join"
	Edit       Action = "edit"
	Renew      Action = "renew"
	Announce   Action = "announce"
	Unannounce Action = "unannounce"
	HandOn     Action = "hand-on"
	TakeDown   Action = "take-down"
)

var doneText = map[Action]i18n.Key{
	Join:       "club.joined",
	Edit:       "club.edited",
	Renew:      "club.renewed",
	Announce:   "club.announced",
	Unannounce: "club.unannounced",
	HandOn:     "club.handed_on",
	TakeDown:   "club.taken_down",
}

// Form is an action that has just been done or, if there is a Problem, refused, with what was typed for it.
type Form struct {
	Action  Action
	Problem string
	Details model.ClubDetails
	Text    string
	// Announcement is the one that was to be taken down.
	Announcement model.AnnouncementID
}

func (f Form) refused(action Action) bool { return f.Action == action && f.Problem != "" }
