// Package admin is the pages from which a host with no shell watches and runs the site.
package admin

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{site}
	r.Page(paths.Admin, s.overview, route.Admin)
	r.POST(paths.Admin+"/banner", s.setBanner, route.Admin)
	r.POST(paths.Admin+"/clear-banner", s.clearBanner, route.Admin)
	r.POST(paths.Admin+"/backup", s.downloadBackup, route.Admin)
	r.Page(paths.AdminMembers, s.members, route.Admin)
	r.Page(paths.AdminMembers+"/:player", s.member, route.Admin)
	r.POST(paths.AdminMembers+"/:player/recovery", s.issueCode, route.Admin)
	r.POST(paths.AdminMembers+"/:player/add-moderator", s.setModerator(true), route.Admin)
	r.POST(paths.AdminMembers+"/:player/remove-moderator", s.setModerator(false), route.Admin)
	r.Page(paths.AdminClaim, s.claimForm, route.Anyone)
	r.POST(paths.AdminClaim+"/accept", s.claim, route.Member)
}

// checkPassword checks the reader's own password, which every act asks for, under the rate limit of a sign-in.
func (s *server) checkPassword(c echo.Context) error {
	id, typed := request.Player(c).ID, account.Password(c.Request().PostFormValue("current"))
	return auth.Guess(c, s.Site, ratelimit.Key{Player: id}, func() error {
		return s.DB.Accounts.CheckPassword(c.Request().Context(), id, typed)
	})
}
