package challenges_test

import (
	"path"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

func TestTheLobbysButtonTakesAFittingChallengeOrPostsOne(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris, cem := s.SignUp("ayse"), s.SignUp("baris"), s.SignUp("cem")
	next := cem.Listen("lobby")
	posted := ayse.Seek("3")
	sitetest.Equal(t, "event", next(), "changed")
	sitetest.Equal(t, "a repeat", ayse.Seek("3"), posted)
	ayse.Post("/challenges", "days", "3", "rated", "on").Is(303) // a link, which is not listed
	sitetest.Equal(t, "lobby", s.Visitor().Get("/lobby").Text("#lobby .what"), "ayse 1500?Classic · 3 days a turn · Rated")

	sitetest.Equal(t, "on other terms", path.Dir(baris.Seek("7")), "/challenges")
	game := baris.Seek("3")
	sitetest.Equal(t, "a double click", baris.Seek("3"), game)
	ayse.Get(posted).LeadsTo(game)
	if state := sitetest.Decode[sitetest.GameState](ayse.Get("/api" + game)); state.Days != 3 || !state.Rated {
		t.Errorf("the game is %+v", state)
	}
	sitetest.Equal(t, "lobby", cem.Get("/lobby").Text("#lobby .what"), "baris 1500?Classic · 7 days a turn · Rated")
	baris.Post("/settings/vacation", "days", "1").Is(303)
	cem.Get("/lobby").Says("Nobody is waiting")
	cem.Post("/challenges", "listed", "on", "opponent", "ayse").Is(422).Says("cannot also be listed")
}

func TestTwoWhoSeekAtOnceGetOneGame(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	sitetest.Together(
		func() sitetest.Reply { return ayse.Post("/lobby/seek") },
		func() sitetest.Reply { return baris.Post("/lobby/seek") },
	)
	sitetest.Equal(t, "games", len(ayse.Me().Waiting), 1)
	baris.Get("/lobby").Says("Nobody is waiting")
}

func TestAChallengeExpires(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	named, listed := ayse.Post("/challenges", "opponent", "baris").Location(), ayse.Seek("1")
	s.Wait(14*sitetest.Day - time.Second)
	sitetest.Equal(t, "unread", baris.Me().Unread, 1)
	s.Pass(time.Second)
	baris.Post(listed + "/accept").Is(409)
	baris.Get("/lobby").Says("Nobody is waiting")
	s.Wait(time.Second)
	baris.Get(named).Says("has expired")
	sitetest.Equal(t, "unread", baris.Me().Unread, 0)
	ayse.Get("/notifications").Says("Your invitation expired")
}

func TestPlayersAreFoundByTheStartOfTheirName(t *testing.T) {
	s := sitetest.New(t)
	for _, name := range []string{"Işık", "ipek", "cem_1", "cem-2"} {
		s.SignUp(name)
	}
	s.Visitor().Against(1)
	for typed, want := range map[string]string{
		"İ": "ipekIşık", "ı%C5%9E+": "Işık", "isik": "Işık", "cem_": "cem_1", "%25": "", "comp": "", "guest": "",
		"": "",
	} {
		sitetest.Equal(t, typed, s.Visitor().Get("/users?q="+typed).Text("#found b"), want)
	}
}

func TestARematchKeepsTheTermsAndIsNotOfferedTwice(t *testing.T) {
	s := sitetest.New(t)
	g := s.Timed()
	g.Ayse.Post(g.Path + "/rematch").Is(409)
	g.Do(g.Ayse, "resign").Do(g.Ayse, "rematch").Do(g.Ayse, "rematch")
	sitetest.Equal(t, "offers", g.Baris.Get("/").Find(`form[action$="/accept"]`).Length(), 1)
	decline := g.Baris.Get(g.Path).Says("ayse offers a rematch").Attribute(`#rematch [action$="/decline"]`, "action")
	g.Baris.Post(decline, "next", g.Path).LeadsTo(g.Path)
	g.Ayse.Get(g.Path).Says("baris declined a rematch")
	g.Ayse.Post(g.Path + "/rematch").Is(409)

	again := g.Do(g.Baris, "rematch").Ayse.Post(g.Path + "/rematch").Location()
	g.Baris.Post(g.Path + "/rematch").LeadsTo(again)
	sitetest.Equal(t, "link", g.Baris.Get(g.Path).Attribute("#rematch a", "href"), again)
	if state := sitetest.Decode[sitetest.GameState](
		g.Ayse.Get("/api" + again),
	); state.Status != "picking" || state.Days != 5 ||
		!state.Rated {
		t.Errorf("the rematch is %+v", state)
	}
}

func TestABlockedPlayerCannotChallengePairOrChat(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing()
	ayse, baris := g.Ayse, g.Baris
	pending, link := baris.Post("/challenges", "opponent", "ayse").Location(), ayse.Post("/challenges").Location()
	ayse.Seek("3")
	baris.Post(g.Path+"/chat", "text", "hadi artık").Is(303)
	ayse.Post("/users/BARIS/block").Follow().Says("You have blocked this player")

	ayse.Get("/notifications").Omits("invites you").Omits("wrote to you")
	ayse.Get(g.Path).Omits("hadi artık")
	ayse.Post(pending + "/accept").Is(409)
	for _, refusal := range []sitetest.Reply{
		baris.Post("/challenges", "opponent", "ayse"), baris.Post(link + "/accept"),
		baris.Post(g.Path+"/chat", "text", "hey"),
	} {
		refusal.Is(422).Says("blocked the other")
	}
	baris.Get("/lobby").Omits("ayse")
	sitetest.Equal(t, "pairing", path.Dir(baris.Seek("3")), "/challenges")
	g.Play("53: 8/3 6/3").Do(baris, "resign")
	baris.Post(g.Path + "/rematch").Is(422)

	blocked := ayse.Get("/settings")
	ayse.Post(blocked.Attribute("#blocked form", "action"), "player", blocked.Attribute("[name=player]", "value")).Is(303)
	baris.Post(link + "/accept").Is(303)
	for _, name := range []string{"ayse", "computer-1"} {
		ayse.Post("/users/" + name + "/block").Is(422)
	}
}

func TestAChallengeListedOnVacationSaysThatNobodySeesIt(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	ayse.Post("/settings/vacation", "days", "2").Is(303)
	for _, page := range []string{ayse.Seek("3"), "/", "/lobby"} {
		ayse.Get(page).Says("You are not listed until your vacation ends").Omits("You are listed under")
	}
}

func TestBeingPairedWithdrawsYourOwnListingOnThoseTerms(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	list := func(u sitetest.User, days string) string {
		return u.Post("/challenges", "days", days, "listed", "on").Location()
	}
	list(baris, "3")
	list(baris, "7")
	baris.Post(list(ayse, "3") + "/accept").Follow().Says("your invitation on these terms has left the list")
	sitetest.Equal(
		t,
		"lobby",
		s.Visitor().Get("/lobby").Text("#lobby .what"),
		"baris 1500?Classic · 7 days a turn · Unrated",
	)
}

// Pitfall 39.
func TestARightToLeftNameIsIsolatedFromTheFiguresBesideIt(t *testing.T) {
	s := sitetest.New(t)
	const name = "ليلى"
	leyla, baris := s.SignUp(name), s.SignUp("baris")
	g := sitetest.Seat(leyla, baris, "rated", "on").WonInFull()
	leyla.Seek("3")
	for _, page := range []string{g.Path, "/lobby", "/leaderboard", "/history", "/notifications", "/users?q=" + name} {
		text := baris.Get(page).Text("main")
		if shown := strings.Count(text, name); shown == 0 || strings.Count(text, "\u2068"+name+"\u2069") != shown {
			t.Errorf("%s shows %q", page, text)
		}
	}
}
