package accounts_test

import (
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

func TestAPlayerSignsUpOutAndIn(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("Ayşe")
	sitetest.Equal(t, "name", ayse.Me().Username, "Ayşe")
	ayse.Post("/logout").LeadsTo("/")
	ayse.Get("/api/me").Is(401)
	ayse.Post("/login", "username", "Ayşe", "password", sitetest.GoodPassword, "next", "/history").LeadsTo("/history")
	sitetest.Equal(t, "name", ayse.Me().Username, "Ayşe")
}

func TestANameIsOneAccountHoweverItIsTyped(t *testing.T) {
	s := sitetest.New(t)
	for name, spellings := range map[string][]string{
		"Ayse": {"ayse", "AYSE ", " Ayse"},
		"Ayşe": {"AYŞE", "ays\u0327e"},
		"Işık": {"IŞIK", "ışık"},
		"İpek": {"ipek", "İPEK"},
	} {
		s.SignUp(name)
		for _, typed := range spellings {
			sitetest.Equal(t, typed, s.SignIn(typed, sitetest.GoodPassword).LeadsTo("/").By.Me().Username, name)
			s.Visitor().Post("/signup", "username", typed, "password", sitetest.GoodPassword).Is(422).Says("That name is taken")
			sitetest.Equal(t, typed, s.Visitor().Get("/users/"+url.PathEscape(typed)).Is(200).Text("h1"), name)
		}
	}
}

func TestARefusedFormKeepsTheNameButNotThePassword(t *testing.T) {
	s := sitetest.New(t)
	s.SignUp("ayse")
	for _, c := range []struct{ path, name, password, reason string }{
		{"/signup", `"><b>x</b>`, sitetest.GoodPassword, "A name is 3 to 20"},
		{"/signup", "Bilgisayar", sitetest.GoodPassword, "kept for the computer"},
		{"/signup", "baris", "tiny-7!", "A password is 8 to 128"},
		{"/signup", "baris", strings.Repeat("z", 129), "A password is 8 to 128"},
		{"/login", "ayse", "not the one", "The name or the password is wrong"},
		{"/login", "nobody", sitetest.GoodPassword, "The name or the password is wrong"},
		{"/recover", "ayse", sitetest.GoodPassword, "The name or the recovery code is wrong"},
	} {
		r := s.Visitor().Post(c.path, "username", c.name, "password", c.password).Is(422).Says(c.reason).Omits(c.password)
		sitetest.Equal(t, "typed name", r.Attribute("#username", "value"), c.name)
		sitetest.Equal(t, "cookie", r.Header.Get("Set-Cookie"), "")
	}
}

func sessionToken(u sitetest.User) string {
	address, _ := url.Parse(u.Site.URL)
	for _, cookie := range u.Client.Jar.Cookies(address) {
		if cookie.Name == "tavla_session" {
			return cookie.Value
		}
	}
	return ""
}

func TestSigningInOrOutEndsTheOldToken(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	for _, path := range []string{"/login", "/logout"} {
		copied := s.Visitor().With("Cookie", "tavla_session="+sessionToken(ayse))
		copied.Get("/api/me").Is(200)
		ayse.Post(path, "username", "ayse", "password", sitetest.GoodPassword).LeadsTo("/")
		copied.Get("/api/me").Is(401)
	}
}

func TestASignInOutlastsErrorsAndRestartsAndEndsOnlyAfterAnIdleYear(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	sitetest.Equal(t, "the reader", ayse.Get("/games/none").Is(404).Attribute("body", "data-player"), "ayse")
	ayse.Post("/challenges", "opponent", "nobody").Is(422)
	s.Restart(handlers.Config{})
	for range 3 {
		s.Pass(300 * sitetest.Day)
		cookie := sitetest.Must(http.ParseSetCookie(ayse.Get("/api/me").Is(200).Header.Get("Set-Cookie")))
		sitetest.Equal(t, "the cookie's new life", cookie.MaxAge, int(365*sitetest.Day.Seconds()))
	}
	sitetest.Equal(t, "cookies on the same day", ayse.Get("/api/me").Header.Get("Set-Cookie"), "")
	s.Pass(366 * sitetest.Day)
	ayse.Get("/api/me").Is(401)
}

func TestTheSessionCookieIsKeptFromScriptsAndOtherSites(t *testing.T) {
	s := sitetest.New(t)
	s.SignUp("ayse")
	cookie, err := http.ParseSetCookie(s.SignIn("ayse", sitetest.GoodPassword).Header.Get("Set-Cookie"))
	if err != nil || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode ||
		cookie.MaxAge < int(300*sitetest.Day.Seconds()) {
		t.Errorf("cookie %v, %v", cookie, err)
	}
}

func TestChangingThePasswordSignsOutOtherDevices(t *testing.T) {
	s := sitetest.New(t)
	phone := s.SignUp("ayse")
	laptop := s.SignIn("ayse", sitetest.GoodPassword).By
	phone.Post("/settings/password", "current", "not the one", "password", "a new secret").
		Is(422).
		Says("not your current password")
	phone.Post("/settings/password", "current", sitetest.GoodPassword, "password", "a new secret").
		Follow().
		Says("Your password is changed")
	laptop.Get("/api/me").Is(401)
	s.SignIn("ayse", sitetest.GoodPassword).Is(422)
	s.SignIn("ayse", "a new secret").LeadsTo("/")
}

func TestARecoveryCodeIsShownOnceAndWorksOnce(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	code := ayse.Get("/").Text(".recovery .copyable")
	sitetest.Equal(t, "length of the code", len(code), 23)
	ayse.Get("/").Omits(code)

	reset := func(code string) sitetest.Reply {
		return s.Visitor().Post("/recover", "username", "AYSE", "code", code, "password", "a new secret")
	}
	back := reset(strings.ToLower(code)).Follow()
	ayse.Get("/api/me").Is(401)
	reset(code).Is(422)
	s.SignIn("ayse", "a new secret").LeadsTo("/")

	renewed := back.By.Post("/settings/recovery", "current", "a new secret").Follow()
	reset(back.Text(".recovery .copyable")).Is(422)
	reset(renewed.Text(".recovery .copyable")).LeadsTo("/")
}

func TestNoSecretIsStoredAsTyped(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	code := ayse.Get("/").Text(".recovery .copyable")
	s.Restart(handlers.Config{}) // folds the log into the file
	stored, err := os.ReadFile(s.Path)
	if err != nil || !strings.Contains(string(stored), "$argon2id$") {
		t.Fatalf("no password hash in the file: %v", err)
	}
	for _, secret := range []string{sitetest.GoodPassword, code, sessionToken(ayse)} {
		if strings.Contains(string(stored), secret) {
			t.Errorf("the file holds %q", secret)
		}
	}
}

func TestARecoveryCodeIsShownToItsOwnerAlone(t *testing.T) {
	s := sitetest.New(t)
	s.SignUp("ayse").Post("/logout").Follow().Omits("recovery code")
	s.SignUp("baris").Post("/login", "username", "ayse", "password", sitetest.GoodPassword).Follow().Omits("recovery code")
}

func TestARefusedRecoveryKeepsItsCode(t *testing.T) {
	s := sitetest.New(t)
	code := s.SignUp("ayse").Get("/").Text(".recovery .copyable")
	refused := s.Visitor().Post("/recover", "username", "ayse", "code", code, "password", "short").Is(422).Says("8 to 128")
	sitetest.Equal(t, "code", refused.Attribute("#code", "value"), code)
}

func TestSwitchingLanguageStaysOnAnAccountsFormAndKeepsWhereItLeads(t *testing.T) {
	s := sitetest.New(t)
	for _, form := range []string{"/signup", "/login", "/recover"} {
		u := s.Visitor()
		next := u.Get(form+"?next=/rules").Attribute("footer [name=next]", "value")
		page := u.Post("/settings/preferences", "language", "tr", "next", next).Follow()
		sitetest.Equal(
			t,
			"the form",
			page.Attribute("html", "lang")+page.Attribute("main form", "action")+page.Attribute("main [name=next]", "value"),
			"tr"+form+"/rules",
		)
	}
}

// Pitfall 35.
func TestEveryPasswordFormTellsAPasswordManagerItsAccount(t *testing.T) {
	s := sitetest.New(t)
	ayse, forms := s.SignUp("ayse"), 0
	for _, page := range []sitetest.Reply{
		s.Visitor().Get("/signup"), s.Visitor().Get("/login"), s.Visitor().Get("/recover"), ayse.Get("/settings"),
	} {
		for _, form := range page.Find("form:has([type=password])").EachIter() {
			forms++
			sitetest.Equal(t, page.Request+" names", form.Find("[autocomplete=username]").Length(), 1)
			sitetest.Equal(
				t,
				page.Request+" unmarked passwords",
				form.Find(`[type=password]:not([autocomplete$="-password"])`).Length(),
				0,
			)
		}
	}
	sitetest.Equal(t, "forms", forms, 6)
	sitetest.Equal(
		t,
		"the name",
		ayse.Get("/.well-known/change-password").Follow().Attribute("form:has(#current) [name=username]", "value"),
		"ayse",
	)
}
