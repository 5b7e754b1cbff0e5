package handlers_test

import (
	"net/http"
	"path"
	"testing"
)

// blockedGuest is one who has written to a member in a game, and whom the member has blocked from its page.
func blockedGuest(member user) (guest user, game string) {
	member.site.t.Helper()
	guest = member.site.visitor()
	game = guest.post(member.post("/challenges").location()+"/accept", "nickname", "Melek").location()
	guest.post(game+"/chat", "text", "RUDE").leadsTo(game)
	guest.get(game).omits("/settings/block")
	page := member.get(game).says("RUDE")
	for range 2 {
		member.post(page.attribute("#block form", "action"), "game", page.attribute("#block [name=game]", "value")).
			leadsTo(game + "#chat")
	}
	member.get(game).says("you have blocked this player").omits("RUDE").omits("/settings/block")
	return guest, game
}

func TestAGuestCanBeBlockedAndUnblocked(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	guest, game := blockedGuest(ayse)
	guest.post(game+"/chat", "text", "Yine").is(http.StatusUnprocessableEntity).says("blocked")
	guest.post(ayse.post("/challenges").location() + "/accept").is(http.StatusUnprocessableEntity).says("blocked")
	s.signUp("can").post("/settings/block", "game", path.Base(game)).is(http.StatusForbidden)
	withComputer := ayse.post("/challenges", "bot", "1").location()
	ayse.post("/settings/block", "game", path.Base(withComputer)).is(http.StatusUnprocessableEntity)

	guest.get(game).says("one of you has blocked the other").omits("Unblock")
	equal(t, "the way to undo it", ayse.get(game).attribute("#unblock", "href"), "/settings#blocked")
	blocked := ayse.get("/settings").says("Melek").attribute("#blocked button", "value")
	ayse.post("/settings/unblock", "player", blocked).follow().says("The block is lifted").omits("Melek")
	guest.post(game+"/chat", "text", "Pardon").leadsTo(game)
}

func TestABlockOnAGuestPassesToTheirAccount(t *testing.T) {
	for _, way := range []string{"/signup", "/login"} {
		t.Run(way[1:], func(t *testing.T) {
			s := newSite(t)
			ayse := s.signUp("ayse")
			if way == "/login" {
				s.signUp("troll").post("/users/ayse/follow").follow()
			}
			guest, game := blockedGuest(ayse)
			guest.post(way, "username", "troll", "password", goodPassword).leadsTo("/")
			guest.post(game+"/chat", "text", "Yine").is(http.StatusUnprocessableEntity)
			guest.post("/challenges", "opponent", "ayse").is(http.StatusUnprocessableEntity).says("blocked")
			guest.get("/following").omits("ayse")
			equal(t, "those blocked", ayse.get("/settings").text("#blocked .row > :first-child"), "troll")
		})
	}
}

func TestSigningInToTheAccountThatBlockedTheGuestBlocksNobody(t *testing.T) {
	ayse := newSite(t).signUp("ayse")
	guest, _ := blockedGuest(ayse)
	guest.post("/login", "username", "ayse", "password", goodPassword).leadsTo("/")
	equal(t, "lists of the blocked", ayse.get("/settings").find("#blocked").Length(), 0)
}
