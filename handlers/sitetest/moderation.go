package sitetest

import (
	"zarsiztavla/db/account"
)

// Moderator signs up an account and makes it a moderator.
func (s *Site) Moderator(name string) User {
	s.T.Helper()
	u := s.SignUp(name)
	if err := s.DB.Moderation.SetModerator(s.T.Context(), account.KeyOf(name), true); err != nil {
		s.T.Fatal(err)
	}
	return u
}

// Admin signs up an account and makes it an admin.
func (s *Site) Admin(name string) User {
	s.T.Helper()
	u := s.SignUp(name)
	Must(0, s.DB.Moderation.SetAdmin(s.T.Context(), account.KeyOf(name), true))
	return u
}

// DossierOf is the address of the moderators' page about a player.
func (u User) DossierOf(player User) string {
	u.Site.T.Helper()
	return u.Get("/users/"+player.Name).Attribute("#moderate", "href")
}

// Rule takes a moderator's action on a player, which must succeed. Its reason is the action's name and "-REASON".
func (u User) Rule(player User, act string, fields ...string) Reply {
	u.Site.T.Helper()
	return u.Post(u.DossierOf(player)+"/act", append(fields, "act", act, "reason", act+"-REASON")...).Follow()
}

// OldestReport is the address of the first report in a moderator's queue.
func (u User) OldestReport() string {
	u.Site.T.Helper()
	return u.Get("/moderation").Attribute(".reports a", "href")
}
