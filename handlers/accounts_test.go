package handlers_test

import (
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"

	"zarsiztavla/handlers"
)

func TestAPlayerSignsUpOutAndIn(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("Ayşe")
	equal(t, "name", ayse.me().Username, "Ayşe")
	ayse.post("/logout").leadsTo("/")
	ayse.get("/api/me").is(401)
	ayse.post("/login", "username", "Ayşe", "password", goodPassword, "next", "/history").leadsTo("/history")
	equal(t, "name", ayse.me().Username, "Ayşe")
}

func TestANameIsOneAccountHoweverItIsTyped(t *testing.T) {
	s := newSite(t)
	for name, spellings := range map[string][]string{
		"Ayse": {"ayse", "AYSE ", " Ayse"},
		"Ayşe": {"AYŞE", "ays\u0327e"},
		"Işık": {"IŞIK", "ışık"},
		"İpek": {"ipek", "İPEK"},
	} {
		s.signUp(name)
		for _, typed := range spellings {
			equal(t, typed, s.signIn(typed, goodPassword).leadsTo("/").by.me().Username, name)
			s.visitor().post("/signup", "username", typed, "password", goodPassword).is(422).says("That name is taken")
			equal(t, typed, s.visitor().get("/users/"+url.PathEscape(typed)).is(200).text("h1"), name)
		}
	}
}

func TestARefusedFormKeepsTheNameButNotThePassword(t *testing.T) {
	s := newSite(t)
	s.signUp("ayse")
	for _, c := range []struct{ path, name, password, reason string }{
		{"/signup", `"><b>x</b>`, goodPassword, "A name is 3 to 20"},
		{"/signup", "Bilgisayar", goodPassword, "kept for the computer"},
		{"/signup", "baris", "tiny-7!", "A password is 8 to 128"},
		{"/signup", "baris", strings.Repeat("z", 129), "A password is 8 to 128"},
		{"/login", "ayse", "not the one", "The name or the password is wrong"},
		{"/login", "nobody", goodPassword, "The name or the password is wrong"},
		{"/recover", "ayse", goodPassword, "The name or the recovery code is wrong"},
	} {
		r := s.visitor().post(c.path, "username", c.name, "password", c.password).is(422).says(c.reason).omits(c.password)
		equal(t, "typed name", r.attribute("#username", "value"), c.name)
		equal(t, "cookie", r.header.Get("Set-Cookie"), "")
	}
}

func sessionToken(u user) string {
	address, _ := url.Parse(u.site.url)
	for _, cookie := range u.client.Jar.Cookies(address) {
		if cookie.Name == "tavla_session" {
			return cookie.Value
		}
	}
	return ""
}

func TestSigningInOrOutEndsTheOldToken(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	for _, path := range []string{"/login", "/logout"} {
		copied := s.visitor().with("Cookie", "tavla_session="+sessionToken(ayse))
		copied.get("/api/me").is(200)
		ayse.post(path, "username", "ayse", "password", goodPassword).leadsTo("/")
		copied.get("/api/me").is(401)
	}
}

func TestASignInOutlastsErrorsAndRestartsAndEndsOnlyAfterAnIdleYear(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	ayse.get("/games/none").is(404).says("ayse")
	ayse.post("/challenges", "opponent", "nobody").is(422)
	s.restart(handlers.Config{})
	for range 3 {
		s.pass(300 * day)
		cookie := must(http.ParseSetCookie(ayse.get("/api/me").is(200).header.Get("Set-Cookie")))
		equal(t, "the cookie's new life", cookie.MaxAge, int(365*day.Seconds()))
	}
	equal(t, "cookies on the same day", ayse.get("/api/me").header.Get("Set-Cookie"), "")
	s.pass(366 * day)
	ayse.get("/api/me").is(401)
}

func TestTheSessionCookieIsKeptFromScriptsAndOtherSites(t *testing.T) {
	s := newSite(t)
	s.signUp("ayse")
	cookie, err := http.ParseSetCookie(s.signIn("ayse", goodPassword).header.Get("Set-Cookie"))
	if err != nil || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.MaxAge < int(300*day.Seconds()) {
		t.Errorf("cookie %v, %v", cookie, err)
	}
}

func TestChangingThePasswordSignsOutOtherDevices(t *testing.T) {
	s := newSite(t)
	phone := s.signUp("ayse")
	laptop := s.signIn("ayse", goodPassword).by
	phone.post("/settings/password", "current", "not the one", "password", "a new secret").is(422).says("not your current password")
	phone.post("/settings/password", "current", goodPassword, "password", "a new secret").follow().says("Your password is changed")
	laptop.get("/api/me").is(401)
	s.signIn("ayse", goodPassword).is(422)
	s.signIn("ayse", "a new secret").leadsTo("/")
}

func TestARecoveryCodeIsShownOnceAndWorksOnce(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	code := ayse.get("/").text(".recovery .copyable")
	equal(t, "length of the code", len(code), 23)
	ayse.get("/").omits(code)

	reset := func(code string) reply {
		return s.visitor().post("/recover", "username", "AYSE", "code", code, "password", "a new secret")
	}
	back := reset(strings.ToLower(code)).follow()
	ayse.get("/api/me").is(401)
	reset(code).is(422)
	s.signIn("ayse", "a new secret").leadsTo("/")

	renewed := back.by.post("/settings/recovery", "current", "a new secret").follow()
	reset(back.text(".recovery .copyable")).is(422)
	reset(renewed.text(".recovery .copyable")).leadsTo("/")
}

func TestNoSecretIsStoredAsTyped(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	code := ayse.get("/").text(".recovery .copyable")
	s.restart(handlers.Config{}) // folds the log into the file
	stored, err := os.ReadFile(s.path)
	if err != nil || !strings.Contains(string(stored), "$argon2id$") {
		t.Fatalf("no password hash in the file: %v", err)
	}
	for _, secret := range []string{goodPassword, code, sessionToken(ayse)} {
		if strings.Contains(string(stored), secret) {
			t.Errorf("the file holds %q", secret)
		}
	}
}

func TestARecoveryCodeIsShownToItsOwnerAlone(t *testing.T) {
	s := newSite(t)
	s.signUp("ayse").post("/logout").follow().omits("recovery code")
	s.signUp("baris").post("/login", "username", "ayse", "password", goodPassword).follow().omits("recovery code")
}

func TestARefusedRecoveryKeepsItsCode(t *testing.T) {
	s := newSite(t)
	code := s.signUp("ayse").get("/").text(".recovery .copyable")
	refused := s.visitor().post("/recover", "username", "ayse", "code", code, "password", "short").is(422).says("8 to 128")
	equal(t, "code", refused.attribute("#code", "value"), code)
}

func TestSwitchingLanguageStaysOnAnAccountsFormAndKeepsWhereItLeads(t *testing.T) {
	s := newSite(t)
	for _, form := range []string{"/signup", "/login", "/recover"} {
		u := s.visitor()
		next := u.get(form+"?next=/rules").attribute("footer [name=next]", "value")
		page := u.post("/settings/preferences", "language", "tr", "next", next).follow()
		equal(t, "the form", page.attribute("html", "lang")+page.attribute("main form", "action")+page.attribute("main [name=next]", "value"), "tr"+form+"/rules")
	}
}

// Pitfall 35.
func TestEveryPasswordFormTellsAPasswordManagerItsAccount(t *testing.T) {
	s := newSite(t)
	ayse, forms := s.signUp("ayse"), 0
	for _, page := range []reply{s.visitor().get("/signup"), s.visitor().get("/login"), s.visitor().get("/recover"), ayse.get("/settings")} {
		for _, form := range page.find("form:has([type=password])").EachIter() {
			forms++
			equal(t, page.request+" names", form.Find("[autocomplete=username]").Length(), 1)
			equal(t, page.request+" unmarked passwords", form.Find(`[type=password]:not([autocomplete$="-password"])`).Length(), 0)
		}
	}
	equal(t, "forms", forms, 6)
	equal(t, "the name", ayse.get("/.well-known/change-password").follow().attribute("form:has(#current) [name=username]", "value"), "ayse")
}
