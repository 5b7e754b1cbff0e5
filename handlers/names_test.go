package handlers_test

import (
	"database/sql"
	"net/http"
	"testing"
)

func TestNobodyTakesANameThatLooksLikeAnothers(t *testing.T) {
	s := newSite(t)
	selin, mod := s.signUp("Selin"), s.moderator("Mehmet")
	signUp := func(name string) reply {
		return s.visitor().post("/signup", "username", name, "password", goodPassword)
	}
	signUp("SeIin").is(422).says("looks too much like")
	signUp("ΜΕΗΜΕΤ").is(422).says("looks too much like")
	signUp("SELİN").is(422).says("is taken")
	signUp("admin").is(422).says("those who run the site")
	s.signUp("Ayse")
	other := s.signUp("Ayşe")

	mod.post(mod.dossierOf(other)+"/act", "act", "rename", "name", "Se1in", "reason", "x").is(422).says("looks too much")
	mod.rule(other, "rename", "name", "Okan").says("was renamed Okan")
	signUp("0kan").is(422).says("looks too much like")
	mod.rule(user{site: s, name: "Okan"}, "rename", "name", "0kan").says("was renamed 0kan")

	selin.post("/settings/delete", "current", goodPassword).follow()
	file := must(sql.Open("sqlite", s.path))
	defer file.Close()
	var traces int
	equal(t, "error", file.QueryRow("SELECT count(*) FROM players WHERE skeleton = 'selln'").Scan(&traces), nil)
	equal(t, "what is left of a deleted name", traces, 0)
	s.signUp("SeIin")
}

func TestStoredNamesThatWouldNowBeRefusedKeepWorking(t *testing.T) {
	s := newSite(t)
	s.signUp("Selin")
	file := must(sql.Open("sqlite", s.path))
	defer file.Close()
	for name, key := range map[string]string{"SeIin": "seiin", "admin": "admin"} {
		s.signUp("eski")
		must(file.Exec("UPDATE players SET name = ?, name_key = ? WHERE name = 'eski'", name, key))
		s.signIn(name, goodPassword).leadsTo("/").by.get("/users/" + name).is(http.StatusOK)
		s.signIn("Selin", goodPassword).by.post("/challenges", "opponent", name).is(http.StatusSeeOther)
	}
}
