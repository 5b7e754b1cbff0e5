package accounts_test

import (
	"net/http"
	"path"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

// blockedGuest is one who has written to a member in a game, and whom the member has blocked from its page.
func blockedGuest(member sitetest.User) (guest sitetest.User, game string) {
	member.Site.T.Helper()
	guest = member.Site.Visitor()
	game = guest.Post(member.Post("/challenges").Location()+"/accept", "nickname", "Melek").Location()
	guest.Post(game+"/chat", "text", "RUDE").LeadsTo(game)
	guest.Get(game).Omits("/settings/block")
	page := member.Get(game).Says("RUDE")
	for range 2 {
		member.Post(page.Attribute("#block form", "action"), "game", page.Attribute("#block [name=game]", "value")).
			LeadsTo(game + "#chat")
	}
	member.Get(game).Says("you have blocked this player").Omits("RUDE").Omits("/settings/block")
	return guest, game
}

func TestAGuestCanBeBlockedAndUnblocked(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	guest, game := blockedGuest(ayse)
	guest.Post(game+"/chat", "text", "Yine").Is(http.StatusUnprocessableEntity).Says("blocked")
	guest.Post(ayse.Post("/challenges").Location() + "/accept").Is(http.StatusUnprocessableEntity).Says("blocked")
	s.SignUp("can").Post("/settings/block", "game", path.Base(game)).Is(http.StatusForbidden)
	withComputer := ayse.Post("/challenges", "bot", "1").Location()
	ayse.Post("/settings/block", "game", path.Base(withComputer)).Is(http.StatusUnprocessableEntity)

	guest.Get(game).Says("one of you has blocked the other").Omits("Unblock")
	sitetest.Equal(t, "the way to undo it", ayse.Get(game).Attribute("#unblock", "href"), "/settings#blocked")
	blocked := ayse.Get("/settings").Says("Melek").Attribute("#blocked [name=player]", "value")
	ayse.Post("/settings/unblock", "player", blocked).Follow().Says("The block is lifted").Omits("Melek")
	guest.Post(game+"/chat", "text", "Pardon").LeadsTo(game)
}

func TestABlockOnAGuestPassesToTheirAccount(t *testing.T) {
	for _, way := range []string{"/signup", "/login"} {
		t.Run(way[1:], func(t *testing.T) {
			s := sitetest.New(t)
			ayse := s.SignUp("ayse")
			if way == "/login" {
				s.SignUp("troll").Post("/users/ayse/follow").Follow()
			}
			guest, game := blockedGuest(ayse)
			guest.Post(way, "username", "troll", "password", sitetest.GoodPassword).LeadsTo("/")
			guest.Post(game+"/chat", "text", "Yine").Is(http.StatusUnprocessableEntity)
			guest.Post("/challenges", "opponent", "ayse").Is(http.StatusUnprocessableEntity).Says("blocked")
			guest.Get("/following").Omits("ayse")
			sitetest.Equal(t, "those blocked", ayse.Get("/settings").Text("#blocked .what"), "troll")
		})
	}
}

func TestSigningInToTheAccountThatBlockedTheGuestBlocksNobody(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	guest, _ := blockedGuest(ayse)
	guest.Post("/login", "username", "ayse", "password", sitetest.GoodPassword).LeadsTo("/")
	sitetest.Equal(t, "lists of the blocked", ayse.Get("/settings").Find("#blocked").Length(), 0)
}
