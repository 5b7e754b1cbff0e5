package tournaments_test

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

// privateCup is a tournament of a new private club, with the link that its organiser is given.
func privateCup(players []sitetest.User, fields ...string) (c sitetest.Tournament, home, link string) {
	home = sitetest.Found(players[0], players[1:]...)
	c = sitetest.Organise(players, append(fields, "club", path.Base(home))...)
	return c, home, strings.TrimPrefix(players[0].Get(c.Path).Text("#invite .copyable"), players[0].Site.URL)
}

func keyOf(link string) string {
	_, key, _ := strings.Cut(link, "?key=")
	return key
}

// signUpBy has a visitor tap Join on a link's page, and sends the sign-up form that follows.
func signUpBy(s *sitetest.Site, link, name string) sitetest.Reply {
	visitor := s.Visitor().Browsing().With("Referer", s.URL+link)
	page := visitor.Get(link)
	action, key := page.Attribute("form:has(#join)", "action"), page.Attribute("[name=key]", "value")
	form := visitor.Post(action, "key", key).Follow()
	next := form.Attribute("main [name=next]", "value")
	return visitor.Post("/signup", "username", name, "password", sitetest.GoodPassword, "next", next)
}

// Pitfalls 28, 56 and 59.
func TestOneLinkJoinsAPrivateClubAndItsTournament(t *testing.T) {
	s := sitetest.New(t)
	c, home, link := privateCup(s.Field(2))
	s.Visitor().Get(link).Says("Kış Kupası").Says("Join the club and the tournament").Omits("pl0").Omits("pl1")
	for _, other := range []string{"/api" + c.Path, c.Path + "/standings.csv", c.Path + "/records"} {
		s.Visitor().Get(other + "?key=" + keyOf(link)).Is(http.StatusForbidden)
	}
	c.Players[1].Get(c.Path).Omits(keyOf(link))
	newcomer := signUpBy(s, link, "cem").LeadsTo(c.Path).By
	newcomer.Get(c.Path).Says("You are in")
	newcomer.Get(home + "/members").Says("cem")

	deniz := s.SignUp("deniz")
	deniz.Get(link).Is(http.StatusOK)
	sitetest.Equal(t, "a token", deniz.Token().Post(c.Path+"/join", "key", keyOf(link)).Code(), "403 not_member")
	sitetest.Equal(t, "with no key", refusal(deniz, c.Path+"/join", "with_club", "on"), "403 private_club")
	c.Players[0].Post(home + "/renew")
	deniz.Get(link).Is(http.StatusForbidden)
	sitetest.Equal(t, "an old key", refusal(deniz, c.Path+"/join", "key", keyOf(link)), "403 private_club")
}

func TestALinkWithoutTheKeySaysThatOnlyMembersCanOpenIt(t *testing.T) {
	const warning = "members can open this"
	s := sitetest.New(t)
	c, home, link := privateCup(s.Field(2))
	admin, member := c.Players[0], c.Players[1]
	member.Get(c.Path).Says(warning)
	member.Get(c.Path + "/tv").Says(warning)
	admin.Get(c.Path).Omits(warning)
	s.Visitor().Get(c.Path + "/tv?key=" + keyOf(link)).Is(http.StatusOK).Omits(warning)
	admin.Post(home+"/edit", "name", "Moda", "listed", "on").Follow()
	for _, open := range []string{c.Path, sitetest.Organise(c.Players).Path} {
		member.Get(open).Omits(warning)
		member.Get(open + "/tv").Omits(warning)
	}
}

func TestSomeoneWhomATournamentRefusesDoesNotJoinItsClubEither(t *testing.T) {
	s := sitetest.New(t)
	c, home, link := privateCup(s.Field(2))
	cem := s.SignUp("cem")
	c.Start()
	page := cem.Post(c.Path+"/join", "key", keyOf(link)).Is(http.StatusConflict).Says("can no longer be joined")
	cem.Get(home).Is(http.StatusForbidden)
	cem.Get(page.Omits("pl1").Attribute("#club-first", "href")).Is(http.StatusOK)
}

func TestAListedClubsTournamentIsJoinedWithItsClubInOneTap(t *testing.T) {
	s := sitetest.New(t)
	c, home, _ := privateCup(s.Field(1))
	c.Players[0].Post(home+"/edit", "name", "Moda", "listed", "on").Follow()
	cem := s.SignUp("cem")
	sitetest.Equal(t, "unasked", refusal(cem, c.Path+"/join"), "403 not_member")
	c.Do(cem, "join", "with_club", cem.Get(c.Path).Attribute("[name=with_club]", "value"))
	cem.Get(c.Path).Says("You are in")
}

func TestTheOneLinkLetsANewcomerIntoASiteForTheInvited(t *testing.T) {
	s := sitetest.New(t)
	c, home, link := privateCup(s.Field(2))
	s.Restart(handlers.Config{NoRateLimit: true, InvitedOnly: true})
	newcomer := signUpBy(s, link, "cem").LeadsTo(c.Path).By
	newcomer.Get(c.Path).Says("You are in")
	newcomer.Get(home + "/members").Says("cem")
	s.Visitor().Post("/signup", "username", "deniz", "password", sitetest.GoodPassword, "next", c.Path).
		Is(http.StatusForbidden)
}
