// Package accounts is signing up and in, the settings, and a player's own data.
package accounts

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r web.Router, site *web.Site) {
	s := &server{site}
	r.Page("/signup", s.signUpForm)
	r.POST("/signup", s.signUp)
	r.Page("/login", s.signInForm)
	r.POST("/login", s.signIn)
	r.Page("/recover", s.recoverForm)
	r.POST("/recover", s.recoverAccount)
	r.POST("/logout", s.signOut)
	r.Page("/settings", s.settings)
	r.Page("/.well-known/change-password", func(c echo.Context) error { return web.Redirect(c, "/settings#current") })
	r.POST("/settings/password", s.changePassword, auth.Member)
	r.POST("/settings/recovery", s.renewRecoveryCode, auth.Member)
	r.POST("/settings/delete", s.deleteAccount, auth.Member)
	r.Page("/settings/data", s.export, auth.Member, s.Limited(ratelimit.Transfers))
	r.POST("/settings/preferences", s.setPreferences)
	r.POST("/settings/vacation", s.beginVacation, auth.Member)
	r.POST("/settings/return", s.endVacation, auth.Member)
	r.POST("/settings/block", s.blockOpponent, auth.Member)
	r.POST("/settings/unblock", s.liftBlock, auth.Member)
	r.Page(programsPath, s.programs, auth.Member)
	r.POST(programsPath+"/token", s.addToken, auth.Member)
	r.POST(programsPath+"/revoke", s.revokeToken, auth.Member)
	r.POST(programsPath+"/bot", s.declareBot, auth.Member)
}
