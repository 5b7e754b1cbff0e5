package play_test

import (
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

func TestOnlyLobbyGamesAndThoseThatSaidSoArePublic(t *testing.T) {
	s := sitetest.New(t)
	private, u := s.Playing(), s.Visitor()
	for _, page := range []string{"/watch", "/", "/users/ayse"} {
		u.Get(page).Omits(private.ID)
	}
	public := sitetest.Seat(private.Ayse, private.Baris, "public", "on").Pick(5, 3).Rush(2)
	for _, page := range []string{"/watch", "/", "/users/ayse"} {
		sitetest.Equal(t, page, u.Get(page).Omits(private.ID).Find(`main a[href="`+public.Path+`"]`).Length(), 1)
	}
	public.Do(public.Ayse, "resign")
	u.Get("/watch").Omits(public.ID)
	sitetest.Equal(t, "once it is over", u.Get("/users/baris").Attribute("#public-games a", "href"), public.Path)
}

// Pitfall 45.
func TestASpectatorIsToldOfEachChangeAndOfNoSecret(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris, u := s.SignUp("ayse"), s.SignUp("baris"), s.Visitor()
	u.Get("/games/none/events").Is(404)
	shown := func(g sitetest.Game) string {
		page := u.Get(g.Path)
		return strings.ReplaceAll(sitetest.Must(page.Find("main").Html())+u.Get("/api"+g.Path).Body, g.ID, "")
	}
	low, g := sitetest.Seat(ayse, baris, "public", "on"), sitetest.Seat(ayse, baris, "public", "on")
	heard := u.Stream(g.Path + "/events")
	ayse.Post(low.Path+"/pick", "number", "1").Is(303)
	ayse.Post(g.Path+"/pick", "number", "5").Is(303)
	sitetest.Equal(t, "event", heard(), "changed")
	sitetest.Equal(t, "whichever the pick", shown(g), shown(low))
	baris.Post(g.Path+"/pick", "number", "3").Is(303)
	sitetest.Equal(t, "event", heard(), "changed")
	before := shown(g)
	g.Leave(baris, "53: 8/3 6/3", "15: 24/23 13/8").Baris.Post(g.Path+"/chat", "text", "selam").Is(303)
	sitetest.Equal(t, "after a line and a message", shown(g), before)
}

func TestAFollowerSeesWhoIsOnline(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	s.Wait(2 * time.Minute)
	online := func() int { return ayse.Get("/following").Says("baris").Find(".online").Length() }
	ayse.Post("/users/baris/follow").Follow().Says("You follow")
	sitetest.Equal(t, "away", online(), 0)
	baris.Get("/rules")
	sitetest.Equal(t, "back", online(), 1)
	ayse.Post("/users/baris/unfollow").Is(303)
	ayse.Get("/following").Omits("baris")
	ayse.Post("/users/baris/follow").Is(303)
	baris.Post("/users/ayse/block").Is(303)
	ayse.Get("/following").Omits("baris")
	ayse.Post("/users/baris/follow").Is(422)
}
