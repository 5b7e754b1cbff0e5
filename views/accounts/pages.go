// Package accounts draws the forms that sign up and in, and the settings.
package accounts

import "zarsiztavla/views/ui"

// SignUp is the page that makes an account.
func SignUp(f AccountForm) ui.Page {
	return ui.Page{Title: ui.Plain("signup.title"), Body: signUp(f), Detour: "/signup"}
}

// Uninvited stands in for SignUp on a closed site, and says why the reader cannot.
func Uninvited(reason string) ui.Page {
	return ui.Page{Title: ui.Plain("signup.title"), Body: uninvited(reason), Detour: "/signup"}
}

// SignIn is the page that signs in.
func SignIn(f AccountForm) ui.Page {
	return ui.Page{Title: ui.Plain("login.title"), Body: signIn(f), Detour: "/login"}
}

// Recover is the page that resets a password. code is the recovery code that was typed.
func Recover(f AccountForm, code string) ui.Page {
	return ui.Page{Title: ui.Plain("recover.title"), Body: recoverAccount(f, code), Detour: "/recover"}
}

// Settings is the page of the reader's preferences, and of their account if they have one.
func Settings(s SettingsState) ui.Page {
	return ui.Page{Title: ui.Plain("settings.title"), Body: settings(s)}
}

// Programs is the page on which tokens are made, and on which an account becomes a bot's.
func Programs(s ProgramsState) ui.Page {
	return ui.Page{Title: ui.Plain("programs.title"), Body: programs(s), Address: "/settings/programs"}
}
