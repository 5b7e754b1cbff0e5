// Package accounts is signing up and in, the settings, and a player's own data.
package accounts

import (
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{site}
	r.Page("/signup", s.signUpForm, route.Anyone)
	r.POST("/signup", s.signUp, route.Anyone.EvenSuspended())
	r.Page("/login", s.signInForm, route.Anyone)
	r.POST("/login", s.signIn, route.Anyone.EvenSuspended())
	r.Page("/recover", s.recoverForm, route.Anyone)
	r.POST("/recover", s.recoverAccount, route.Anyone.EvenSuspended())
	r.POST("/logout", s.signOut, route.Anyone.EvenSuspended())
	r.Page("/me", s.me, route.Anyone)
	r.Page("/settings", s.settings, route.Anyone)
	r.Page("/.well-known/change-password", toPasswordForm, route.Anyone)
	r.POST("/settings/password", s.changePassword, route.Member.EvenSuspended())
	r.POST("/settings/recovery", s.renewRecoveryCode, route.Member.EvenSuspended())
	r.POST("/settings/delete", s.deleteAccount, route.Member.EvenSuspended())
	r.Page("/settings/data", s.export, route.Member, s.Limited(ratelimit.Transfers))
	r.POST("/settings/preferences", s.setPreferences, route.Anyone.EvenSuspended())
	r.POST("/settings/vacation", s.beginVacation, route.Member)
	r.POST("/settings/return", s.endVacation, route.Member)
	r.POST("/settings/block", s.blockOpponent, route.Member)
	r.POST("/settings/unblock", s.liftBlock, route.Member)
	r.Page(programsPath, s.programs, route.Member)
	r.POST(programsPath+"/token", s.addToken, route.Member)
	r.POST(programsPath+"/revoke", s.revokeToken, route.Member.EvenSuspended())
	r.POST(programsPath+"/bot", s.declareBot, route.Member)
}
