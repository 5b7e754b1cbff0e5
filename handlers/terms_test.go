package handlers_test

import (
	"net/http"
	"testing"
)

// chosen is the rules and the length that a page's form has selected.
func (r reply) chosen(form string) string {
	r.t.Helper()
	return r.attribute(form+" [name=rules][checked]", "value") + " " + r.attribute(form+" [name=points][checked]", "value")
}

func TestEachFormPreselectsItsRulesAndRemembersTheLastChoice(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	forms := func(u user) [4]string {
		return [4]string{u.get("/challenges/new").chosen("form:has(#by-name)"), u.get("/").chosen("#computer"), u.get("/local").chosen("form"), u.get("/lobby").chosen("form")}
	}
	equal(t, "at first", forms(ayse), [4]string{"v1 1", "v1 1", "v1 1", "v2 1"})
	ayse.post("/challenges", matchTo("5")...).follow().says("Match to 5 · Tournament rules")
	ayse.post("/challenges", "bot", "1", "rules", "v2").location()
	ayse.post("/local/-/pick", append(matchTo("3"), "number", "4")...).is(http.StatusOK)
	ayse.post("/lobby/seek", "rules", "v1").location()
	ayse.post("/challenges").location() // which names no rules, and so has chosen none
	equal(t, "on another device", forms(s.signIn("ayse", goodPassword).by), [4]string{"v2 5", "v2 1", "v2 3", "v1 1"})
}

func TestARequestThatNamesNoRulesIsClassicWhateverIsRemembered(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	equal(t, "chosen", seat(ayse, baris, matchTo("7")...).state().Match.Points, 7)
	ayse.post("/challenges", append(matchTo("3"), "bot", "1")...).location()
	ayse.post("/lobby/seek", "rated", "on").location()
	sought := table{ayse: ayse, path: baris.post("/lobby/seek", "rated", "on").location()}
	for _, g := range []table{seat(ayse, baris, "rated", "on"), ayse.against(1), sought} {
		equal(t, "rules", g.state().Rules, "v1")
		equal(t, "match", g.state().Match, nil)
	}
}

func TestTermsThatCannotBePlayedAreRefusedWithTheirCause(t *testing.T) {
	ayse := newSite(t).signUp("ayse")
	for cause, fields := range map[string][]string{
		"v1 (Classic) or v2":                       {"rules", "v3"},
		"A match is to 3, 5 or 7":                  {"rules", "v2", "points", "4"},
		"A match is played under Tournament rules": {"points", "5"},
	} {
		ayse.post("/challenges", fields...).is(422).says(cause)
		ayse.post("/challenges", append(fields, "bot", "2")...).is(422).says(cause)
		ayse.post("/lobby/seek", fields...).is(422).says(cause)
		ayse.post("/local/-/pick", append(fields, "number", "2")...).is(422).says(cause)
	}
	ayse.get("/").says("No games in play")
}

func TestTheLobbyPairsOnlyTheSameRulesAndLength(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	ayse.post("/lobby/seek", matchTo("5")...).location()
	baris.get("/lobby").says("Match to 5 · Tournament rules · No time limit")
	for _, other := range [][]string{nil, {"rules", "v2"}, matchTo("3")} {
		baris.post("/lobby/seek", other...).follow().says("It waits in the lobby")
	}
	equal(t, "points", table{ayse: ayse, path: baris.post("/lobby/seek", matchTo("5")...).location()}.state().Match.Points, 5)
}
