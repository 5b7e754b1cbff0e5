package handlers_test

import "testing"

func TestTheLanguageFollowsTheSettingThenTheBrowser(t *testing.T) {
	s := newSite(t)
	for header, want := range map[string]string{"": "en", "tr-TR,tr;q=0.9,en;q=0.8": "tr", "de,tr;q=0.5": "tr", "de": "en", ";;": "en"} {
		equal(t, header, s.visitor().with("Accept-Language", header).get("/rules").is(200).attribute("html", "lang"), want)
	}
	s.signUp("ayse").post("/settings/preferences", "language", "tr", "next", "/rules").follow().says("Kurallar")
	elsewhere := s.signIn("ayse", goodPassword).by.with("Accept-Language", "en")
	elsewhere.get("/").says("Oyunların")
	elsewhere.post("/settings/preferences", "language", "auto").follow().says("Your games")
}

func TestAVisitorsPreferencesGoWithTheAccountToOtherDevices(t *testing.T) {
	s := newSite(t)
	phone := s.visitor()
	phone.post("/settings/preferences", "home", "left")
	phone.post("/signup", "username", "ayse", "password", goodPassword)
	laptop := s.signIn("ayse", goodPassword).by
	laptop.post("/settings/preferences", "theme", "dark", "sound", "on")
	laptop.post("/settings/preferences", "theme", "light", "home", "middle").is(422).says("middle")
	for _, u := range []user{phone, laptop} {
		equal(t, "chosen", u.get("/settings").find(`[aria-pressed=true]`).Text(), "LeftDarkOnAutomaticOffOnOn")
		equal(t, "board", u.get("/learn").find(`html[data-sound]:has([href$="dark.css"]:not([media])) .home-left`).Length(), 1)
	}
	equal(t, "default theme", s.visitor().get("/").attribute(`[href$="dark.css"]`, "media"), "(prefers-color-scheme: dark)")
}

func TestAnAccountKeepsOnlyWhatItsOwnerChose(t *testing.T) {
	s := newSite(t)
	s.signUp("ayse")
	shared := s.visitor()
	shared.post("/settings/preferences", "home", "left")
	shared.post("/login", "username", "ayse", "password", goodPassword)
	shared.post("/settings/preferences", "sound", "on")
	equal(t, "chosen", s.signIn("ayse", goodPassword).by.get("/settings").find(`[aria-pressed=true]`).Text(), "RightAutomaticOnAutomaticOffOnOn")
}
