package admin_test

import (
	"net/http"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestOnlyTheNewestKeyMakesTheFirstAdminAndOnlyOnce(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	newKey := func() string { return string(sitetest.Must(s.DB.Moderation.OpenClaim(t.Context()))) }
	refused := func(what, key string) {
		t.Helper()
		baris.Get("/admin/claim?key=" + key).Says("This link no longer works")
		sitetest.Equal(t, what, do(asProgram(baris), "/admin/claim/accept", "key", key).Code(), "403 claim_key")
	}
	refused("no key", "")
	old := newKey()
	s.Wait(sitetest.Day)
	refused("a day old", old)
	replaced, key := newKey(), newKey()
	refused("replaced", replaced)

	ayse.Get("/admin/claim?key=" + key).Says("Become the admin")
	ayse.Post("/admin/claim/accept", "key", key, "current", "a wrong one").Is(http.StatusUnprocessableEntity)
	ayse.Get("/admin").Is(http.StatusForbidden)
	for range 2 {
		do(ayse, "/admin/claim/accept", "key", key).LeadsTo("/admin").Follow().Says("You are now an admin")
	}
	ayse.Get("/admin/claim?key=" + key).LeadsTo("/admin")
	refused("spent", key)
	sitetest.Equal(t, "a key while there is an admin", newKey(), "")

	do(ayse, "/settings/delete").Follow()
	refused("spent, and the admin gone", key)
	do(baris, "/admin/claim/accept", "key", newKey()).LeadsTo("/admin")
}

func TestOfTwoWhoUseOneKeyAtOnceOneBecomesAdmin(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	key := string(sitetest.Must(s.DB.Moderation.OpenClaim(t.Context())))
	replies := sitetest.Together(
		func() sitetest.Reply { return do(ayse, "/admin/claim/accept", "key", key) },
		func() sitetest.Reply { return do(baris, "/admin/claim/accept", "key", key) },
	)
	sitetest.Equal(t, "admins", sitetest.Count(replies, http.StatusSeeOther), 1)
}

func TestAnAdminCannotBeSuspendedOrBecomeABot(t *testing.T) {
	s := sitetest.New(t)
	admin, moderator := s.Admin("sahip"), s.Moderator("hakem")
	suspension := asProgram(moderator).Post(moderator.DossierOf(admin)+"/act", "act", "suspend", "reason", "A coup")
	sitetest.Equal(t, "a suspension", suspension.Code(), "403 untouchable")
	sitetest.Equal(t, "a bot", do(asProgram(admin), "/settings/programs/bot").Code(), "422 bot_name")
	sitetest.Equal(t, "a token", admin.Token().Get("/admin").Code(), "403 token_scope")
}
