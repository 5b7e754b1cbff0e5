package accounts_test

import (
	"strings"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestTheLanguageFollowsTheSettingThenTheBrowser(t *testing.T) {
	s := sitetest.New(t)
	for header, want := range map[string]string{
		"": "en", "tr-TR,tr;q=0.9,en;q=0.8": "tr", "de,tr;q=0.5": "tr", "de": "en", ";;": "en",
	} {
		sitetest.Equal(
			t,
			header,
			s.Visitor().With("Accept-Language", header).Get("/rules").Is(200).Attribute("html", "lang"),
			want,
		)
	}
	s.SignUp("ayse").Post("/settings/preferences", "language", "tr", "next", "/rules").Follow().Says("Kurallar")
	elsewhere := s.SignIn("ayse", sitetest.GoodPassword).By.With("Accept-Language", "en")
	elsewhere.Get("/").Says("Oyunların")
	elsewhere.Post("/settings/preferences", "language", "auto").Follow().Says("Your games")
}

// chosen lists the settings as their page shows them: the language, the theme, the home, and then the switches.
func chosen(u sitetest.User) string {
	var shown []string
	for _, button := range u.Get("/settings").Find("[aria-pressed=true], [role=switch]").EachIter() {
		shown = append(shown, button.AttrOr("aria-checked", strings.TrimSpace(button.Text())))
	}
	return strings.Join(shown, " ")
}

func TestAVisitorsPreferencesGoWithTheAccountToOtherDevices(t *testing.T) {
	s := sitetest.New(t)
	phone := s.Visitor()
	phone.Post("/settings/preferences", "home", "left")
	phone.Post("/signup", "username", "ayse", "password", sitetest.GoodPassword)
	laptop := s.SignIn("ayse", sitetest.GoodPassword).By
	laptop.Post("/settings/preferences", "theme", "dark", "sound", "on")
	laptop.Post("/settings/preferences", "theme", "light", "home", "middle").Is(422).Says("middle")
	for _, u := range []sitetest.User{phone, laptop} {
		sitetest.Equal(t, "chosen", chosen(u), "Automatic Dark Left true true true false At the first two levels false")
		sitetest.Equal(
			t,
			"board",
			u.Get("/learn/1").Find(`html[data-sound]:has([href$="dark.css"]:not([media])) .home-left`).Length(),
			1,
		)
	}
	sitetest.Equal(
		t,
		"default theme",
		s.Visitor().Get("/").Attribute(`[href$="dark.css"]`, "media"),
		"(prefers-color-scheme: dark)",
	)
}

func TestAnAccountKeepsOnlyWhatItsOwnerChose(t *testing.T) {
	s := sitetest.New(t)
	s.SignUp("ayse")
	shared := s.Visitor()
	shared.Post("/settings/preferences", "home", "left")
	shared.Post("/login", "username", "ayse", "password", sitetest.GoodPassword)
	shared.Post("/settings/preferences", "sound", "on")
	elsewhere := s.SignIn("ayse", sitetest.GoodPassword).By
	sitetest.Equal(t, "chosen", chosen(elsewhere),
		"Automatic Automatic Right true true true false At the first two levels false")
}
