package handlers_test

import (
	"path"
	"strings"
	"testing"
	"time"
)

func (u user) seek(days string) string {
	u.site.t.Helper()
	return u.post("/lobby/seek", "days", days, "rated", "on").location()
}

func TestTheLobbysButtonTakesAFittingChallengeOrPostsOne(t *testing.T) {
	s := newSite(t)
	ayse, baris, cem := s.signUp("ayse"), s.signUp("baris"), s.signUp("cem")
	next := cem.listen("lobby")
	posted := ayse.seek("3")
	equal(t, "event", next(), "changed")
	equal(t, "a repeat", ayse.seek("3"), posted)
	ayse.post("/challenges", "days", "3", "rated", "on").is(303) // a link, which is not listed
	equal(t, "lobby", s.visitor().get("/lobby").text("#lobby .what"), "ayse 1500?Classic · 3 days a turn · Rated")

	equal(t, "on other terms", path.Dir(baris.seek("7")), "/challenges")
	game := baris.seek("3")
	equal(t, "a double click", baris.seek("3"), game)
	ayse.get(posted).leadsTo(game)
	if state := decode[gameState](ayse.get("/api" + game)); state.Days != 3 || !state.Rated {
		t.Errorf("the game is %+v", state)
	}
	equal(t, "lobby", cem.get("/lobby").text("#lobby .what"), "baris 1500?Classic · 7 days a turn · Rated")
	baris.post("/settings/vacation", "days", "1").is(303)
	cem.get("/lobby").says("Nobody is waiting")
	cem.post("/challenges", "listed", "on", "opponent", "ayse").is(422).says("cannot also be listed")
}

func TestTwoWhoSeekAtOnceGetOneGame(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	together(func() reply { return ayse.post("/lobby/seek") }, func() reply { return baris.post("/lobby/seek") })
	equal(t, "games", len(ayse.me().Waiting), 1)
	baris.get("/lobby").says("Nobody is waiting")
}

func TestAChallengeExpires(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	named, listed := ayse.post("/challenges", "opponent", "baris").location(), ayse.seek("1")
	s.wait(14*day - time.Second)
	equal(t, "unread", baris.me().Unread, 1)
	s.pass(time.Second)
	baris.post(listed + "/accept").is(409)
	baris.get("/lobby").says("Nobody is waiting")
	s.wait(time.Second)
	baris.get(named).says("has expired")
	equal(t, "unread", baris.me().Unread, 0)
	ayse.get("/notifications").says("Your challenge expired")
}

func TestPlayersAreFoundByTheStartOfTheirName(t *testing.T) {
	s := newSite(t)
	for _, name := range []string{"Işık", "ipek", "cem_1", "cem-2"} {
		s.signUp(name)
	}
	s.visitor().against(1)
	for typed, want := range map[string]string{"İ": "ipekIşık", "ı%C5%9E+": "Işık", "isik": "Işık", "cem_": "cem_1", "%25": "", "comp": "", "guest": "", "": ""} {
		equal(t, typed, s.visitor().get("/users?q="+typed).text("#found b"), want)
	}
}

func TestARematchKeepsTheTermsAndIsNotOfferedTwice(t *testing.T) {
	s := newSite(t)
	g := s.timed()
	g.ayse.post(g.path + "/rematch").is(409)
	g.do(g.ayse, "resign").do(g.ayse, "rematch").do(g.ayse, "rematch")
	equal(t, "offers", g.baris.get("/").find(`form[action$="/accept"]`).Length(), 1)
	decline := g.baris.get(g.path).says("ayse offers a rematch").attribute(`#rematch [action$="/decline"]`, "action")
	g.baris.post(decline, "next", g.path).leadsTo(g.path)
	g.ayse.get(g.path).says("baris declined a rematch")
	g.ayse.post(g.path + "/rematch").is(409)

	again := g.do(g.baris, "rematch").ayse.post(g.path + "/rematch").location()
	g.baris.post(g.path + "/rematch").leadsTo(again)
	equal(t, "link", g.baris.get(g.path).attribute("#rematch a", "href"), again)
	if state := decode[gameState](g.ayse.get("/api" + again)); state.Status != "picking" || state.Days != 5 || !state.Rated {
		t.Errorf("the rematch is %+v", state)
	}
}

func TestABlockedPlayerCannotChallengePairOrChat(t *testing.T) {
	s := newSite(t)
	g := s.playing()
	ayse, baris := g.ayse, g.baris
	pending, link := baris.post("/challenges", "opponent", "ayse").location(), ayse.post("/challenges").location()
	ayse.seek("3")
	baris.post(g.path+"/chat", "text", "hadi artık").is(303)
	ayse.post("/users/BARIS/block").follow().says("You have blocked this player")

	ayse.get("/notifications").omits("invites you").omits("wrote to you")
	ayse.get(g.path).omits("hadi artık")
	ayse.post(pending + "/accept").is(409)
	for _, refusal := range []reply{baris.post("/challenges", "opponent", "ayse"), baris.post(link + "/accept"), baris.post(g.path+"/chat", "text", "hey")} {
		refusal.is(422).says("blocked the other")
	}
	baris.get("/lobby").omits("ayse")
	equal(t, "pairing", path.Dir(baris.seek("3")), "/challenges")
	g.play("53: 8/3 6/3").do(baris, "resign")
	baris.post(g.path + "/rematch").is(422)

	ayse.post(ayse.get("/settings").attribute("#blocked form", "action")).is(303)
	baris.post(link + "/accept").is(303)
	for _, name := range []string{"ayse", "computer-1"} {
		ayse.post("/users/" + name + "/block").is(422)
	}
}

func TestAChallengeListedOnVacationSaysThatNobodySeesIt(t *testing.T) {
	ayse := newSite(t).signUp("ayse")
	ayse.post("/settings/vacation", "days", "2").is(303)
	for _, page := range []string{ayse.seek("3"), "/", "/lobby"} {
		ayse.get(page).says("Nobody sees it in the lobby until your vacation ends").omits("It waits in the lobby")
	}
}

func TestBeingPairedWithdrawsYourOwnListingOnThoseTerms(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	list := func(u user, days string) string {
		return u.post("/challenges", "days", days, "listed", "on").location()
	}
	list(baris, "3")
	list(baris, "7")
	baris.post(list(ayse, "3") + "/accept").follow().says("your own challenge on these terms has left the lobby")
	equal(t, "lobby", s.visitor().get("/lobby").text("#lobby .what"), "baris 1500?Classic · 7 days a turn · Unrated")
}

// Pitfall 39.
func TestARightToLeftNameIsIsolatedFromTheFiguresBesideIt(t *testing.T) {
	s := newSite(t)
	const name = "ليلى"
	leyla, baris := s.signUp(name), s.signUp("baris")
	g := seat(leyla, baris, "rated", "on").wonInFull()
	leyla.seek("3")
	for _, page := range []string{g.path, "/lobby", "/leaderboard", "/history", "/notifications", "/users?q=" + name} {
		text := baris.get(page).text("main")
		if shown := strings.Count(text, name); shown == 0 || strings.Count(text, "\u2068"+name+"\u2069") != shown {
			t.Errorf("%s shows %q", page, text)
		}
	}
}
