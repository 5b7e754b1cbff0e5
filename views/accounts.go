package views

import (
	"zarsiztavla/views/accounts"
	"zarsiztavla/views/ui"
)

// SignUp is the page that makes an account.
func SignUp(f Form) Page {
	return Page{title: ui.Plain("signup.title"), body: accounts.SignUp(f.plain()), detour: "/signup"}
}

// SignIn is the page that signs in.
func SignIn(f Form) Page {
	return Page{title: ui.Plain("login.title"), body: accounts.SignIn(f.plain()), detour: "/login"}
}

// Recover is the page that resets a password with a recovery code.
func Recover(f Form) Page {
	return Page{title: ui.Plain("recover.title"), body: accounts.Recover(f.plain(), f.Code), detour: "/recover"}
}

// SettingsState is what has just happened on the settings page, and whom the reader has blocked.
type SettingsState accounts.SettingsState

// Settings holds the reader's preferences, and their account if they have one.
func Settings(s SettingsState) Page {
	return Page{title: ui.Plain("settings.title"), body: accounts.Settings(accounts.SettingsState(s))}
}

// ProgramsState is a player's tokens, and what has just happened on their page.
type ProgramsState accounts.ProgramsState

// Programs is where tokens are made, and an account becomes a bot's.
func Programs(s ProgramsState) Page {
	return Page{title: ui.Plain("programs.title"), body: accounts.Programs(accounts.ProgramsState(s)), address: "/settings/programs"}
}
