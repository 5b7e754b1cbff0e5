package accounts_test

import (
	"crypto/rand"
	"net/url"
	"path"
	"strings"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

// sendAccountForm fills in the form of a page that signs up or in.
func sendAccountForm(page sitetest.Reply, name string) sitetest.Reply {
	page.T.Helper()
	return page.By.Post(page.Attribute("main form", "action"),
		"username", name, "password", sitetest.GoodPassword, "next", page.Attribute("main [name=next]", "value"))
}

func TestAVisitorsFormIsSentOnceTheyHaveSignedUp(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(2)
	club := sitetest.Found(all[0])
	key := strings.Split(all[0].Get(club).Text(".copyable"), "=")[1]
	for name, c := range map[string]struct {
		action           string
		fields           []string
		purpose, outcome string
	}{
		"inviter":  {"/challenges", []string{"days", "7"}, "Your invitation is ready", "7 days a turn"},
		"seeker":   {"/lobby/seek", []string{"clock", "180+3"}, "We look for one", "Live 3+3"},
		"accepter": {all[0].Post("/challenges", "rated", "on").Location() + "/accept", nil, "The game starts", "pl0"},
		"joiner":   {club + "/join", []string{"key", key}, "A club needs", "joiner"},
		"entrant":  {sitetest.Organise(all).Path + "/join", nil, "A tournament needs", "entrant"},
		"climber":  {"/ladder/join", nil, "The ladder needs", "climber"},
	} {
		form := s.Visitor().Browsing().Post(c.action, append(c.fields, "once", rand.Text())...).Follow().Says(c.purpose)
		form = sendAccountForm(form, "pl0").Is(422).Says(c.purpose) // The name is taken.
		done := sendAccountForm(form, name).Follow().Says("Save your recovery code")
		if page := done.Text("main"); !strings.Contains(page, c.outcome) || done.Find(".refusal").Length() > 0 {
			t.Errorf("%s ends at %s, which says %s", c.action, done.Request, done.Text("body"))
		}
	}
}

func TestAPendingFormFollowsAMemberWhoSignsInInstead(t *testing.T) {
	s := sitetest.New(t)
	s.SignUp("ayse")
	u := s.Visitor().Browsing()
	signIn := u.Get(u.Post("/challenges").Follow().Attribute("#to-login", "href")).Says("Your invitation is ready")
	sitetest.Equal(t, "where it leads", path.Dir(sendAccountForm(signIn, "ayse").Location()), "/challenges")
	sitetest.Equal(t, "where a second sign-in leads", path.Dir(sendAccountForm(signIn, "ayse").Location()), "/challenges")
	sitetest.Equal(t, "invitations", u.Get("/").Find(".item.challenge").Length(), 1)
}

func TestARefusedPendingFormLeadsBackToItsPageWithTheReason(t *testing.T) {
	s := sitetest.New(t)
	ayse, troll := s.SignUp("ayse"), s.SignUp("troll")
	s.Moderator("hakem").Rule(troll, "suspend")
	link := ayse.Post("/challenges", "rated", "on").Location()
	accept := func(fields ...string) sitetest.Reply {
		return s.Visitor().Browsing().With("Referer", s.URL+link+"?from=chat").Post(link+"/accept", fields...).Follow()
	}
	refused := sendAccountForm(accept("account", "existing"), "troll").LeadsTo(link + "?from=chat").Follow()
	sitetest.Equal(t, "for the suspended", strings.Contains(refused.Text(".refusal"), "suspended"), true)

	form := accept()
	ayse.Post(link + "/withdraw").Is(303)
	sendAccountForm(form, "baris").Follow().Says("no longer open").Says("Save your recovery code")
	form.By.Get(link).Omits("no longer open")
}

func TestOnlyTheVisitorsOwnPressMakesAFormPending(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	link := ayse.Post("/challenges", "rated", "on").Location()
	othersPage := s.Visitor().Browsing().Post(link + "/accept").Location()
	for name, arrive := range map[string]func(sitetest.User) string{
		"linked":   func(sitetest.User) string { return othersPage },
		"crafted":  func(sitetest.User) string { return "/signup?next=" + url.QueryEscape(link+"?accept=on") },
		"program":  func(u sitetest.User) string { u.With("Accept", "*/*").Post(link + "/accept"); return othersPage },
		"changed":  func(u sitetest.User) string { u.Post(link + "/accept"); return "/signup?next=" + link },
		"replaced": func(u sitetest.User) string { u.Post("/challenges"); return othersPage },
		"inherited": func(u sitetest.User) string {
			page := u.Post(link + "/accept").Location()
			u.Post("/login", "username", "ayse", "password", sitetest.GoodPassword).LeadsTo("/")
			u.Post("/logout").Is(303)
			return page
		},
		"crossed": func(u sitetest.User) string {
			u.With("Sec-Fetch-Site", "cross-site").Post(link + "/accept").Is(403)
			return othersPage
		},
	} {
		u := s.Visitor().Browsing()
		sendAccountForm(u.Get(arrive(u)).Omits("right after"), name).Follow().Says("ayse invites you")
	}
	sitetest.Equal(t, "games", len(ayse.Me().Waiting), 0)
	s.Visitor().Post(link + "/accept").LeadsTo("/login?next=" + url.QueryEscape(link))
	s.Visitor().With("Accept", "application/json").Post(link + "/accept").Is(401)
}

func TestSigningInSaysWhichPageIsForMembers(t *testing.T) {
	sitetest.New(t).Visitor().Get("/history").Follow().Says("That page is for members")
}

func TestAGuestsNicknameFillsInTheSignUp(t *testing.T) {
	s := sitetest.New(t)
	guest := s.Visitor()
	guest.Post(s.SignUp("ayse").Post("/challenges").Location()+"/accept", "nickname", "Barış Can").Is(303)
	sitetest.Equal(t, "the name", guest.Get("/signup").Attribute("#username", "value"), "Barış_Can")
}
