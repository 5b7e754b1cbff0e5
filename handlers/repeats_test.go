package handlers_test

import (
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"testing"
	"time"
)

// unheard is the same browser, for a request whose reply it drops.
func (u user) unheard() user {
	site, _ := url.Parse(u.site.url)
	client := *u.client
	client.Jar, _ = cookiejar.New(nil)
	client.Jar.SetCookies(site, u.client.Jar.Cookies(site))
	u.client = &client
	return u
}

// filledIn is the fields of a page's form as a browser with no script sends them.
func (u user) filledIn(page, action string, fields ...string) []string {
	u.site.t.Helper()
	return append(fields, "once", u.get(page).attribute(`[action="`+action+`"] [name=once]`, "value"))
}

// tapTwice sends a form twice at once and drops the replies, and then gives the reply to one more tap.
func (u user) tapTwice(page, action string, fields ...string) reply {
	u.site.t.Helper()
	fields = u.filledIn(page, action, fields...)
	tap := func() reply { return u.unheard().post(action, fields...) }
	dropped := together(tap, tap)
	return u.post(action, fields...).leadsTo(dropped[0].location()).leadsTo(dropped[1].location())
}

// Pitfall 60.
func TestASecondTapShowsTheRecoveryCodeThatWorks(t *testing.T) {
	s := newSite(t)
	const shown = ".recovery .copyable"
	reset := func(code string) reply {
		fields := []string{"username", "ayse", "code", code, "password", goodPassword}
		return s.visitor().tapTwice("/recover", "/recover", fields...).follow()
	}
	page := s.visitor().tapTwice("/signup", "/signup", "username", "ayse", "password", goodPassword).follow()
	equal(t, "signed in", page.by.me().Username, "ayse")
	page = reset(page.text(shown))
	page = page.by.tapTwice("/settings", "/settings/recovery", "current", goodPassword).follow()
	ayse := reset(page.text(shown)).by

	ayse.tapTwice("/settings", "/settings/password", "current", goodPassword, "password", "a new secret")
	equal(t, "still signed in", ayse.me().Username, "ayse")
	ayse.tapTwice("/settings", "/settings/delete", "current", "a new secret").leadsTo("/settings?changed=deleted")
}

func TestASecondTapMakesNothingTwice(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	ayse.tapTwice("/challenges/new", "/challenges", "days", "3")
	ayse.tapTwice("/tournaments/new", "/tournaments", "name", "Kupa", "format", "knockout", "days", "1")
	club := ayse.tapTwice("/clubs/new", "/clubs", "name", "Moda Tavla").location()
	news := ayse.tapTwice(club, club+"/announce", "text", "Salı günü").follow()
	equal(t, "announcements", news.find(`[action$="/unannounce"]`).Length(), 1)
	s.visitor().tapTwice("/", "/challenges", "bot", "1").follow().attribute(".picks input", "value")

	tokens := ayse.tapTwice("/settings/programs", "/settings/programs/token", "label", "bot").follow()
	equal(t, "tokens", tokens.find(`[action$="/revoke"]`).Length(), 1)
	program := s.visitor().with("Authorization", "Bearer "+tokens.text("main .copyable"))
	equal(t, "the token's owner", program.me().Username, "ayse")
}

func TestOnlyTheSameFormFromTheSameBrowserIsARepeat(t *testing.T) {
	s := newSite(t)
	fields := s.visitor().filledIn("/signup", "/signup", "username", "ayse")
	signUp := func(u user, password string) reply { return u.post("/signup", append(fields, "password", password)...) }
	ayse := s.visitor()
	signUp(ayse, goodPassword).leadsTo("/")
	signUp(ayse, goodPassword).leadsTo("/") // The cookies came, and the next page was slow.
	signUp(s.visitor(), "another password").is(http.StatusUnprocessableEntity)

	fields = ayse.filledIn("/challenges/new", "/challenges", "opponent", "baris")
	ayse.post("/challenges", fields...).is(http.StatusUnprocessableEntity)
	baris := s.signUp("baris")
	ayse.post("/challenges", fields...).is(http.StatusSeeOther) // A failure is not remembered.
	baris.post("/challenges", fields...).is(http.StatusUnprocessableEntity)

	fields = ayse.filledIn("/clubs/new", "/clubs", "name", "Moda")
	first := ayse.post("/clubs", fields...).location()
	s.wait(2 * time.Minute)
	if ayse.post("/clubs", fields...).location() == first {
		t.Error("the first reply is still kept after two minutes")
	}
}

func TestANameThatTwoVisitorsCouldBothChooseIsRefused(t *testing.T) {
	newSite(t).visitor().post("/challenges", "bot", "1", "once", "1").is(422).says("at least 16 characters")
}

func TestARepeatFromHTMXLeadsToTheSamePage(t *testing.T) {
	ayse := newSite(t).signUp("ayse")
	fields := ayse.filledIn("/challenges/new", "/challenges", "days", "3")
	leadsTo := func() string { return ayse.htmx().post("/challenges", fields...).is(204).header.Get("HX-Redirect") }
	first := leadsTo()
	equal(t, "the second reply", leadsTo(), first)
}
