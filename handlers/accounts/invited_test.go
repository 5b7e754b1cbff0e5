package accounts_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
	"zarsiztavla/views/paths"
)

func closeSignUps(s *sitetest.Site) { s.Restart(handlers.Config{NoRateLimit: true, InvitedOnly: true}) }

func keyOfClub(admin sitetest.User, club string) string {
	_, key, _ := strings.Cut(admin.Get(club).Text("#invite .copyable"), "?key=")
	return key
}

func TestOnAClosedSiteOnlyALinkThatInvitesLetsAnyoneSignUp(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris, outcast, moderator := s.SignUp("ayse"), s.SignUp("baris"), s.SignUp("outcast"), s.Moderator("hakem")
	invite := func(by sitetest.User, fields ...string) string { return by.Post("/challenges", fields...).Location() }
	expired := invite(ayse)
	s.Wait(15 * sitetest.Day)
	used, withdrawn, outcasts := invite(ayse), invite(ayse), invite(outcast)
	guest := s.Visitor()
	game := guest.Post(used+"/accept", "nickname", "Melek").Location()
	guest.Post(game + "/abort").Follow()
	guest.Post(game + "/rematch").Follow()
	guests := "/challenges/" + sitetest.Decode[struct{ Incoming []struct{ ID string } }](
		ayse.Get("/api/challenges")).Incoming[0].ID
	ayse.Post(withdrawn + "/withdraw").Follow()
	private, outcastsClub := sitetest.Found(ayse), sitetest.Found(outcast)
	listed := ayse.Post("/clubs", "name", "Açık", "listed", "on").Location()
	oldKey, outcastsKey := keyOfClub(ayse, private), keyOfClub(outcast, outcastsClub)
	ayse.Post(private + "/renew").Follow()
	key := keyOfClub(ayse, private)
	cup := sitetest.Organise([]sitetest.User{ayse}, "club", path.Base(private)).Path
	openCup := sitetest.Organise([]sitetest.User{ayse}).Path
	moderator.Rule(outcast, "suspend")
	claim := paths.ClaimLink(sitetest.Must(s.DB.Moderation.OpenClaim(t.Context())))
	closeSignUps(s)

	const admitted, uninvited, over = "", "403 invited_only", "403 invitation_over"
	for i, c := range []struct{ next, want string }{
		{invite(ayse), admitted},
		{private + "?key=" + key, admitted},
		{listed + "?key=" + keyOfClub(ayse, listed), admitted},
		{cup + "?key=" + key, admitted},
		{private + "/members?key=" + key, admitted},
		{claim, admitted},
		{"", uninvited},
		{game, uninvited},
		{"/challenges/new", uninvited},
		{"//example.org" + invite(ayse), uninvited},
		{invite(ayse, "listed", "on"), uninvited},
		{invite(ayse, "opponent", baris.Name), uninvited},
		{guests, uninvited},
		{private, uninvited},
		{listed, uninvited},
		{cup, uninvited},
		{expired, over},
		{used, over},
		{withdrawn, over},
		{outcasts, over},
		{"/challenges/none", over},
		{private + "?key=" + oldKey, over},
		{listed + "?key=" + key, over},
		{outcastsClub + "?key=" + outcastsKey, over},
		{cup + "?key=" + oldKey, over},
		{openCup + "?key=" + key, over},
		{paths.ClaimLink("guess"), "403 claim_key"},
	} {
		newcomer, name := s.Visitor(), fmt.Sprintf("yeni%02dx", i)
		form := newcomer.Get("/signup?next=" + url.QueryEscape(c.next)).Is(http.StatusOK)
		sitetest.Equal(t, "a form for "+c.next, form.Find("#password").Length() == 1, c.want == admitted)
		reply := newcomer.With("Accept", "application/json").
			Post("/signup", "username", name, "password", sitetest.GoodPassword, "next", c.next)
		if c.want == admitted {
			reply.LeadsTo(c.next)
		} else {
			sitetest.Equal(t, c.next, reply.Code(), c.want)
			newcomer.Get("/users/" + name).Is(http.StatusNotFound)
		}
	}
	guest.Post("/signup", "username", "melek", "password", sitetest.GoodPassword).Is(http.StatusForbidden)
	s.SignIn("baris", sitetest.GoodPassword).LeadsTo("/")
}

func TestAClosedSiteTellsAStrangerAndLeadsTheInvitedToAnAccount(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	guest := s.Visitor()
	guest.Post(ayse.Post("/challenges").Location()+"/accept", "nickname", "Melek").Follow()
	s.Visitor().Get("/").Omits("for the invited")
	closeSignUps(s)
	for _, page := range []string{"/", "/me", "/signup"} {
		s.Visitor().Get(page).Says("This site is for the invited")
	}
	guest.Get("/").Omits("/signup")

	signUpFrom := func(u sitetest.User, name, page, action string, fields ...string) sitetest.Reply {
		form := u.Browsing().With("Referer", s.URL+page).Post(action, fields...).Follow()
		next := form.Attribute(`[action="/signup"] [name=next]`, "value")
		return u.Post("/signup", "username", name, "password", sitetest.GoodPassword, "next", next).Follow()
	}
	link := ayse.Post("/challenges").Location()
	guest.Get(link).Says("Sign up and play").Omits("as-guest")
	signUpFrom(guest, "melek", link, link+"/accept", "account", "new")
	sitetest.Equal(t, "the guest's game and the new one", len(guest.Me().Waiting), 2)
	s.Visitor().Get("/signup?next=" + link).Says("That link has been used")

	club := sitetest.Found(ayse)
	key := keyOfClub(ayse, club)
	signUpFrom(s.Visitor(), "can", club+"?key="+key, club+"/join", "key", key).Says("You have joined the club.")
}
