package challenges_test

import (
	"strings"
	"testing"
	"time"

	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/sitetest"
)

// chosenFields lists the fields that a page's terms have checked, but for those of odds, which no form remembers.
func chosenFields(page sitetest.Reply) string {
	var chosen []string
	for _, input := range page.Find(".terms input[checked]").Not(".odds input").EachIter() {
		chosen = append(chosen, input.AttrOr("name", "")+"="+input.AttrOr("value", "on"))
	}
	return strings.Join(chosen, " ")
}

func TestEachFormRemembersEveryPaceThatItOffersAndItsSwitches(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	for page, action := range map[string]string{"/new/friend": "/challenges", "/new/anyone": "/lobby/seek"} {
		for _, input := range ayse.Get(page).Find("[name=days], [name=clock]").EachIter() {
			field, value := input.AttrOr("name", ""), input.AttrOr("value", "")
			ayse.Post(action, "rules", "v1", field, value).Is(303)
			sitetest.Equal(t, page, chosenFields(ayse.Get(page)), field+"="+value+" rules=v1 points=1")
		}
	}
	ayse.Post("/challenges", "rules", "v2", "days", "5", "rated", "on", "public", "on").Is(303)
	ayse.Post("/challenges", "rules", "v1", "days", "4").Is(422)
	sitetest.Equal(t, "switches", chosenFields(ayse.Get("/new/friend")), "days=5 rated=on rules=v2 points=1 public=on")
}

func TestTheComputersFormRemembersAVisitorsTermsAndKeepsThoseThatItRefuses(t *testing.T) {
	u := sitetest.New(t).Visitor()
	for _, control := range game.UsualTimeControls() {
		u.Post("/challenges", "bot", "1", "rules", "v2", "clock", control.String()).Is(303)
		sitetest.Equal(t, "terms", chosenFields(u.Get("/new/computer")), "clock="+control.String()+" rules=v2 points=1")
	}
	refused := u.Post("/challenges", "bot", "3.3", "rules", "v1", "points", "3").Is(422)
	sitetest.Equal(t, "kept", refused.Text("label:has([name=bot][checked])")+" "+chosenFields(refused),
		"Strong II clock= rules=v1 points=3")
}

func TestAnEmptySiteSaysSoAndOffersTheComputer(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	alone := ayse.Get("/new/anyone").Says("Nobody else is on the site")
	sitetest.Equal(t, "the level", alone.Attribute("form:has(#play-computer) [name=bot]", "value"), "1")
	s.SignUp("baris").Seek("3")
	ayse.Seek("7")
	sitetest.Equal(t, "waiting", ayse.Get("/new/anyone").Says("1 other player").Text("#to-lobby .count"), "1")
	s.Wait(time.Hour)
	ayse.Get("/new/anyone").Says("Play the computer meanwhile")
}

func TestAUsedInvitationLeadsAThirdPersonOnlyToAPublicGame(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	public, private := ayse.Post("/challenges", "public", "on").Location(), ayse.Post("/challenges").Location()
	shown, hidden := baris.Post(public+"/accept").Location(), baris.Post(private+"/accept").Location()
	s.Visitor().Get(public).LeadsTo(shown)
	s.Visitor().Get(private).Says("already been accepted").Omits(hidden)
	late := s.SignUp("cem").Post(public + "/accept").Is(409)
	sitetest.Equal(t, "for one who pressed too late", late.Attribute("main .primary", "href"), shown)
}
