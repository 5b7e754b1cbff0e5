package accounts_test

import (
	"database/sql"
	"net/http"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestNobodyTakesANameThatLooksLikeAnothers(t *testing.T) {
	s := sitetest.New(t)
	selin, mod := s.SignUp("Selin"), s.Moderator("Mehmet")
	signUp := func(name string) sitetest.Reply {
		return s.Visitor().Post("/signup", "username", name, "password", sitetest.GoodPassword)
	}
	signUp("SeIin").Is(422).Says("looks too much like")
	signUp("ΜΕΗΜΕΤ").Is(422).Says("looks too much like")
	signUp("SELİN").Is(422).Says("is taken")
	signUp("admin").Is(422).Says("those who run the site")
	s.SignUp("Ayse")
	other := s.SignUp("Ayşe")

	mod.Post(mod.DossierOf(other)+"/act", "act", "rename", "name", "Se1in", "reason", "x").Is(422).Says("looks too much")
	mod.Rule(other, "rename", "name", "Okan").Says("was renamed Okan")
	signUp("0kan").Is(422).Says("looks too much like")
	mod.Rule(sitetest.User{Site: s, Name: "Okan"}, "rename", "name", "0kan").Says("was renamed 0kan")

	selin.Post("/settings/delete", "current", sitetest.GoodPassword).Follow()
	file := sitetest.Must(sql.Open("sqlite", s.Path))
	defer file.Close()
	var traces int
	sitetest.Equal(t, "error", file.QueryRow("SELECT count(*) FROM players WHERE skeleton = 'selln'").Scan(&traces), nil)
	sitetest.Equal(t, "what is left of a deleted name", traces, 0)
	s.SignUp("SeIin")
}

func TestStoredNamesThatWouldNowBeRefusedKeepWorking(t *testing.T) {
	s := sitetest.New(t)
	s.SignUp("Selin")
	file := sitetest.Must(sql.Open("sqlite", s.Path))
	defer file.Close()
	for name, key := range map[string]string{"SeIin": "seiin", "admin": "admin"} {
		s.SignUp("eski")
		sitetest.Must(file.Exec("UPDATE players SET name = ?, name_key = ? WHERE name = 'eski'", name, key))
		s.SignIn(name, sitetest.GoodPassword).LeadsTo("/").By.Get("/users/" + name).Is(http.StatusOK)
		s.SignIn("Selin", sitetest.GoodPassword).By.Post("/challenges", "opponent", name).Is(http.StatusSeeOther)
	}
}
