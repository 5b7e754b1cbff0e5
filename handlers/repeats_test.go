package handlers_test

import (
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

// unheard is the same browser, for a request whose reply it drops.
func unheard(u sitetest.User) sitetest.User {
	site, _ := url.Parse(u.Site.URL)
	client := *u.Client
	client.Jar, _ = cookiejar.New(nil)
	client.Jar.SetCookies(site, u.Client.Jar.Cookies(site))
	u.Client = &client
	return u
}

// filledIn is the fields of a page's form as a browser with no script sends them.
func filledIn(u sitetest.User, page, action string, fields ...string) []string {
	u.Site.T.Helper()
	return append(fields, "once", u.Get(page).Attribute(`[action="`+action+`"] [name=once]`, "value"))
}

// tapTwice sends a form twice at once and drops the replies, and then gives the reply to one more tap.
func tapTwice(u sitetest.User, page, action string, fields ...string) sitetest.Reply {
	u.Site.T.Helper()
	fields = filledIn(u, page, action, fields...)
	tap := func() sitetest.Reply { return unheard(u).Post(action, fields...) }
	dropped := sitetest.Together(tap, tap)
	return u.Post(action, fields...).LeadsTo(dropped[0].Location()).LeadsTo(dropped[1].Location())
}

// Pitfall 60.
func TestASecondTapShowsTheRecoveryCodeThatWorks(t *testing.T) {
	s := sitetest.New(t)
	const shown = ".recovery .copyable"
	reset := func(code string) sitetest.Reply {
		fields := []string{"username", "ayse", "code", code, "password", sitetest.GoodPassword}
		return tapTwice(s.Visitor(), "/recover", "/recover", fields...).Follow()
	}
	page := tapTwice(s.Visitor(), "/signup", "/signup", "username", "ayse", "password", sitetest.GoodPassword).Follow()
	sitetest.Equal(t, "signed in", page.By.Me().Username, "ayse")
	page = reset(page.Text(shown))
	page = tapTwice(page.By, "/settings", "/settings/recovery", "current", sitetest.GoodPassword).Follow()
	ayse := reset(page.Text(shown)).By

	tapTwice(ayse, "/settings", "/settings/password", "current", sitetest.GoodPassword, "password", "a new secret")
	sitetest.Equal(t, "still signed in", ayse.Me().Username, "ayse")
	tapTwice(ayse, "/settings", "/settings/delete", "current", "a new secret").LeadsTo("/settings?changed=deleted")
}

func TestASecondTapMakesNothingTwice(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	tapTwice(ayse, "/challenges/new", "/challenges", "days", "3")
	tapTwice(ayse, "/tournaments/new", "/tournaments", "name", "Kupa", "format", "knockout", "days", "1")
	club := tapTwice(ayse, "/clubs/new", "/clubs", "name", "Moda Tavla").Location()
	news := tapTwice(ayse, club, club+"/announce", "text", "Salı günü").Follow()
	sitetest.Equal(t, "announcements", news.Find(`[action$="/unannounce"]`).Length(), 1)
	tapTwice(s.Visitor(), "/", "/challenges", "bot", "1").Follow().Attribute(".picks input", "value")

	tokens := tapTwice(ayse, "/settings/programs", "/settings/programs/token", "label", "bot").Follow()
	sitetest.Equal(t, "tokens", tokens.Find(`[action$="/revoke"]`).Length(), 1)
	program := s.Visitor().With("Authorization", "Bearer "+tokens.Text("main .copyable"))
	sitetest.Equal(t, "the token's owner", program.Me().Username, "ayse")
}

func TestOnlyTheSameFormFromTheSameBrowserIsARepeat(t *testing.T) {
	s := sitetest.New(t)
	fields := filledIn(s.Visitor(), "/signup", "/signup", "username", "ayse")
	signUp := func(u sitetest.User, password string) sitetest.Reply {
		return u.Post("/signup", append(fields, "password", password)...)
	}
	ayse := s.Visitor()
	signUp(ayse, sitetest.GoodPassword).LeadsTo("/")
	signUp(ayse, sitetest.GoodPassword).LeadsTo("/") // The cookies came, and the next page was slow.
	signUp(s.Visitor(), "another password").Is(http.StatusUnprocessableEntity)

	fields = filledIn(ayse, "/challenges/new", "/challenges", "opponent", "baris")
	ayse.Post("/challenges", fields...).Is(http.StatusUnprocessableEntity)
	baris := s.SignUp("baris")
	ayse.Post("/challenges", fields...).Is(http.StatusSeeOther) // A failure is not remembered.
	baris.Post("/challenges", fields...).Is(http.StatusUnprocessableEntity)

	fields = filledIn(ayse, "/clubs/new", "/clubs", "name", "Moda")
	first := ayse.Post("/clubs", fields...).Location()
	s.Wait(2 * time.Minute)
	if ayse.Post("/clubs", fields...).Location() == first {
		t.Error("the first reply is still kept after two minutes")
	}
}

func TestANamedFormThatFailsSaysWhy(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	ayse.Post("/challenges/none/accept", filledIn(ayse, "/new/friend", "/challenges")...).Is(404).Says("no such page")
}

func TestANameThatTwoVisitorsCouldBothChooseIsRefused(t *testing.T) {
	sitetest.New(t).Visitor().Post("/challenges", "bot", "1", "once", "1").Is(422).Says("at least 16 characters")
}

func TestARepeatFromHTMXLeadsToTheSamePage(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	fields := filledIn(ayse, "/challenges/new", "/challenges", "days", "3")
	leadsTo := func() string { return ayse.HTMX().Post("/challenges", fields...).Is(204).Header.Get("HX-Redirect") }
	first := leadsTo()
	sitetest.Equal(t, "the second reply", leadsTo(), first)
}
