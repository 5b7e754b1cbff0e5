package handlers_test

import (
	"encoding/json"
	"fmt"

	"zarsiztavla/db/account"
)

func (s *site) moderator(name string) user {
	s.t.Helper()
	u := s.signUp(name)
	if err := s.db.Moderation.SetModerator(s.t.Context(), account.KeyOf(name), true); err != nil {
		s.t.Fatal(err)
	}
	return u
}

// dossierOf is where a moderator sees a player.
func (u user) dossierOf(player user) string {
	u.site.t.Helper()
	return u.get("/users/"+player.name).attribute("#moderate", "href")
}

// rule is a moderator's act that must succeed. Its reason is the act's name and "-REASON".
func (u user) rule(player user, act string, fields ...string) reply {
	u.site.t.Helper()
	return u.post(u.dossierOf(player)+"/act", append(fields, "act", act, "reason", act+"-REASON")...).follow()
}

// oldestReport is the page of the first in a moderator's queue.
func (u user) oldestReport() string {
	u.site.t.Helper()
	return u.get("/moderation").attribute(".reports a", "href")
}

// token is a program that has a new token of the user's, no cookie, and asks for JSON.
func (u user) token() user {
	u.site.t.Helper()
	token := u.post("/settings/programs/token", "label", "Test").follow().text("#fresh-token .copyable")
	program := u.site.visitor().with("Authorization", "Bearer "+token).with("Accept", "application/json")
	program.name = u.name
	return program
}

func (u user) bot() user {
	u.site.t.Helper()
	u.post("/settings/programs/bot", "current", goodPassword).follow().says("This account is a bot.")
	return u
}

// code is the status of a refusal and its code.
func (r reply) code() string {
	var refusal struct{ Error, Code string }
	if err := json.Unmarshal([]byte(r.body), &refusal); err != nil || refusal.Error == "" {
		return fmt.Sprintf("%d, and no error in %.80s", r.status, r.body)
	}
	return fmt.Sprint(r.status, " ", refusal.Code)
}
