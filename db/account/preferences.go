package account

import (
	"net/url"
	"slices"
)

// Preference is one thing that a reader may choose about the site.
type Preference string

// These are the preferences, as forms name them.
const (
	Language Preference = "language"
	Theme    Preference = "theme"
	Home     Preference = "home"
	Sound    Preference = "sound"
	// Onward says whether to open the next waiting game after each turn.
	Onward Preference = "onward"
	// Live games have a sound of their own, and may do without confirming each turn.
	LiveSound   Preference = "live_sound"
	LiveConfirm Preference = "live_confirm"
	// Coach says whether the coach watches games against the computer. Auto is at the first two levels.
	Coach Preference = "coach"
	// Each form for a new game remembers its last rules and length, as game.State.Code writes them.
	FriendTerms   Preference = "friend_terms"
	LobbyTerms    Preference = "lobby_terms"
	ComputerTerms Preference = "computer_terms"
	LocalTerms    Preference = "local_terms"
	// Those that have a pace remember it too, as days for a turn or as a live clock, and so with their switches.
	FriendPace   Preference = "friend_pace"
	LobbyPace    Preference = "lobby_pace"
	ComputerPace Preference = "computer_pace"
	FriendRated  Preference = "friend_rated"
	LobbyRated   Preference = "lobby_rated"
	FriendPublic Preference = "friend_public"
)

// Choice is a value for a Preference.
type Choice string

// The choices that are not languages.
const (
	Auto  Choice = "auto"
	Light Choice = "light"
	Dark  Choice = "dark"
	Right Choice = "right"
	Left  Choice = "left"
	Off   Choice = "off"
	On    Choice = "on"
)

// offered lists each preference's choices, its default first.
var offered = map[Preference][]Choice{
	Language: {Auto, "tr", "en"},
	Theme:    {Auto, Light, Dark},
	Home:     {Right, Left},
	Sound:    {Off, On},
	Onward:   {Off, On},
	Coach:    {Auto, On, Off},

	LiveSound:   {On, Off},
	LiveConfirm: {On, Off},

	FriendTerms:   classicFirst,
	ComputerTerms: classicFirst,
	LocalTerms:    classicFirst,
	LobbyTerms:    {"v2", "v1", "v2-3", "v2-5", "v2-7"},

	FriendPace:   {"3", "1", "2", "5", "7", "14", "0", "180+3", "600+5", "900+15"},
	LobbyPace:    {"600+5", "180+3", "900+15", "1", "2", "3", "5", "7", "14", "0"},
	ComputerPace: {"0", "180+3", "600+5", "900+15"},
	FriendRated:  {Off, On},
	LobbyRated:   {Off, On},
	FriendPublic: {Off, On},
}

var classicFirst = []Choice{"v1", "v2", "v2-3", "v2-5", "v2-7"}

// Choices lists what may be chosen, the default first.
func (p Preference) Choices() []Choice { return offered[p] }

// Preferences holds the choices that a reader has made.
type Preferences map[Preference]Choice

// Of is the reader's choice, or else the default.
func (all Preferences) Of(p Preference) Choice {
	if choice, made := all[p]; made {
		return choice
	}
	return offered[p][0]
}

// ReadPreferences takes the choices from a form, and lists any preference whose
// value is not one of its choices. Other fields are ignored.
func ReadPreferences(form url.Values) (read Preferences, unknown []Preference) {
	read = Preferences{}
	for p, choices := range offered {
		if choice := Choice(form.Get(string(p))); slices.Contains(choices, choice) {
			read[p] = choice
		} else if form.Has(string(p)) {
			unknown = append(unknown, p)
		}
	}
	return read, unknown
}

// String writes the choices as a URL-encoded form, for a cookie or a column.
func (all Preferences) String() string {
	form := url.Values{}
	for p, choice := range all {
		form.Set(string(p), string(choice))
	}
	return form.Encode()
}

// RestorePreferences reads what String wrote, and skips what it cannot.
func RestorePreferences(text string) Preferences {
	form, _ := url.ParseQuery(text)
	read, _ := ReadPreferences(form)
	return read
}
