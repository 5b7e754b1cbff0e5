package handlers_test

import (
	"strings"
	"testing"
	"time"
)

func TestOnlyLobbyGamesAndThoseThatSaidSoArePublic(t *testing.T) {
	s := newSite(t)
	private, u := s.playing(), s.visitor()
	for _, page := range []string{"/watch", "/", "/users/ayse"} {
		u.get(page).omits(private.id)
	}
	public := seat(private.ayse, private.baris, "public", "on").pick(5, 3).rush(2)
	for _, page := range []string{"/watch", "/", "/users/ayse"} {
		equal(t, page, u.get(page).omits(private.id).find(`main a[href="`+public.path+`"]`).Length(), 1)
	}
	public.do(public.ayse, "resign")
	u.get("/watch").omits(public.id)
	equal(t, "once it is over", u.get("/users/baris").attribute("#public-games a", "href"), public.path)
}

// Pitfall 45.
func TestASpectatorIsToldOfEachChangeAndOfNoSecret(t *testing.T) {
	s := newSite(t)
	ayse, baris, u := s.signUp("ayse"), s.signUp("baris"), s.visitor()
	u.get("/games/none/events").is(404)
	shown := func(g table) string {
		page := u.get(g.path)
		return strings.ReplaceAll(must(page.find("main").Html())+u.get("/api"+g.path).body, g.id, "")
	}
	low, g := seat(ayse, baris, "public", "on"), seat(ayse, baris, "public", "on")
	heard := u.stream(g.path + "/events")
	ayse.post(low.path+"/pick", "number", "1").is(303)
	ayse.post(g.path+"/pick", "number", "5").is(303)
	equal(t, "event", heard(), "changed")
	equal(t, "whichever the pick", shown(g), shown(low))
	baris.post(g.path+"/pick", "number", "3").is(303)
	equal(t, "event", heard(), "changed")
	before := shown(g)
	g.leave(baris, "53: 8/3 6/3", "15: 24/23 13/8").baris.post(g.path+"/chat", "text", "selam").is(303)
	equal(t, "after a line and a message", shown(g), before)
}

func TestAFollowerSeesWhoIsOnline(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	s.wait(2 * time.Minute)
	online := func() int { return ayse.get("/following").says("baris").find(".online").Length() }
	ayse.post("/users/baris/follow").follow().says("You follow")
	equal(t, "away", online(), 0)
	baris.get("/rules")
	equal(t, "back", online(), 1)
	ayse.post("/users/baris/unfollow").is(303)
	ayse.get("/following").omits("baris")
	ayse.post("/users/baris/follow").is(303)
	baris.post("/users/ayse/block").is(303)
	ayse.get("/following").omits("baris")
	ayse.post("/users/baris/follow").is(422)
}
