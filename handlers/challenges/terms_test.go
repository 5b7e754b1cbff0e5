package challenges_test

import (
	"net/http"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

// chosenTerms is the rules and the length that a page's form has selected.
func chosenTerms(r sitetest.Reply, form string) string {
	r.T.Helper()
	return r.Attribute(form+" [name=rules][checked]", "value") + " " + r.Attribute(form+" [name=points][checked]", "value")
}

func TestEachFormPreselectsItsRulesAndRemembersTheLastChoice(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	forms := func(u sitetest.User) [4]string {
		return [4]string{
			chosenTerms(u.Get("/challenges/new"), "form:has(#by-link)"),
			chosenTerms(u.Get("/new/computer"), "#computer"),
			chosenTerms(u.Get("/local"), "form"),
			chosenTerms(u.Get("/new/anyone"), "form"),
		}
	}
	sitetest.Equal(t, "at first", forms(ayse), [4]string{"v1 1", "v1 1", "v1 1", "v2 1"})
	ayse.Post("/challenges", sitetest.MatchTo("5")...).Follow().Says("Match to 5 · Tournament rules")
	ayse.Post("/challenges", "bot", "1", "rules", "v2").Location()
	ayse.Post("/local/-/pick", append(sitetest.MatchTo("3"), "number", "4")...).Is(http.StatusOK)
	ayse.Post("/lobby/seek", "rules", "v1").Location()
	ayse.Post("/challenges").Location() // which names no rules, and so has chosen none
	sitetest.Equal(
		t,
		"on another device",
		forms(s.SignIn("ayse", sitetest.GoodPassword).By),
		[4]string{"v2 5", "v2 1", "v2 3", "v1 1"},
	)
}

func TestARequestThatNamesNoRulesIsClassicWhateverIsRemembered(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	sitetest.Equal(t, "chosen", sitetest.Seat(ayse, baris, sitetest.MatchTo("7")...).State().Match.Points, 7)
	ayse.Post("/challenges", append(sitetest.MatchTo("3"), "bot", "1")...).Location()
	ayse.Post("/lobby/seek", "rated", "on").Location()
	sought := sitetest.Game{Ayse: ayse, Path: baris.Post("/lobby/seek", "rated", "on").Location()}
	for _, g := range []sitetest.Game{sitetest.Seat(ayse, baris, "rated", "on"), ayse.Against(1), sought} {
		sitetest.Equal(t, "rules", g.State().Rules, "v1")
		sitetest.Equal(t, "match", g.State().Match, nil)
	}
}

func TestTermsThatCannotBePlayedAreRefusedWithTheirCause(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	for cause, fields := range map[string][]string{
		"v1 (Classic) or v2":                       {"rules", "v3"},
		"A match is to 3, 5 or 7":                  {"rules", "v2", "points", "4"},
		"A match is played under Tournament rules": {"points", "5"},
	} {
		ayse.Post("/challenges", fields...).Is(422).Says(cause)
		ayse.Post("/challenges", append(fields, "bot", "2")...).Is(422).Says(cause)
		ayse.Post("/lobby/seek", fields...).Is(422).Says(cause)
		ayse.Post("/local/-/pick", append(fields, "number", "2")...).Is(422).Says(cause)
	}
	ayse.Get("/").Says("No games in play")
}

func TestTheLobbyPairsOnlyTheSameRulesAndLength(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	ayse.Post("/lobby/seek", sitetest.MatchTo("5")...).Location()
	baris.Get("/lobby").Says("Match to 5 · Tournament rules · No clock")
	for _, other := range [][]string{nil, {"rules", "v2"}, sitetest.MatchTo("3")} {
		baris.Post("/lobby/seek", other...).Follow().Says("You are listed under")
	}
	sitetest.Equal(
		t,
		"points",
		sitetest.Game{Ayse: ayse, Path: baris.Post("/lobby/seek", sitetest.MatchTo("5")...).Location()}.State().Match.Points,
		5,
	)
}
