package moderation_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

// Pitfall 49.
func TestASuspensionReachesStreamsTokensConditionalTurnsAndEvents(t *testing.T) {
	s := sitetest.New(t)
	all, mod := s.Field(3), s.Moderator("hakem")
	cheat := all[1]
	g, c := sitetest.Seat(all[0], cheat, "days", "3").UnderWay(), sitetest.Organise(all).Start()
	cheat.Post(g.Path+"/add-plan", "line", g.Try(cheat, "61: 13/7 8/7", "26: 13/11 13/7").Attribute("#add-plan", "value")).
		LeadsTo(g.Path)
	cheat.Post("/ladder/join")
	listed, program := cheat.Post("/challenges", "listed", "on").Location(), cheat.Token()
	streams := []func() string{cheat.Listen(), program.Listen(), cheat.Stream(g.Path + "/events")}
	mod.Rule(cheat, "suspend")
	for _, next := range streams {
		sitetest.Equal(t, "the stream", next(), "")
	}
	sitetest.Equal(t, "the token", program.Get("/api/me").Code(), "403 suspended")
	g.Turn(all[0], 2, "61: 13/7 8/7").Is(http.StatusConflict)
	sitetest.Equal(t, "the game", fmt.Sprint(g.Ending(), g.State().Ply), "forfeit pl02")
	sitetest.Equal(t, "the tournament's games", fmt.Sprint(len(c.Open()), c.Game(1, 2).Ending()), "1forfeit pl2")
	all[0].Post(listed + "/accept").Is(http.StatusConflict)
	all[0].Post("/challenges", "opponent", "pl1").Is(422).Says("This account is suspended")
	all[0].Get("/ladder").Omits("pl1")

	again := s.SignIn("pl1", sitetest.GoodPassword).By
	page := again.Get("/rules").Says("suspended your account").Says("suspend-REASON").Omits("hakem")
	sitetest.Equal(t, "a way to hide it", page.Find("#act button").Length(), 0)
	again.Get("/settings/data").Says("suspend-REASON")
	mod.Rule(cheat, "warn")
	again.Get("/").Says("suspend-REASON")
	mod.Rule(cheat, "restore")
	again.Get("/").Says("restored your account").Omits("suspend-REASON")
	again.Post("/challenges", "opponent", "pl0").Is(http.StatusSeeOther)
	program.Get("/api/me").Is(http.StatusOK)
}

func TestASuspendedPlayerWhoLeavesFreesNoName(t *testing.T) {
	s := sitetest.New(t)
	troll, mod := s.SignUp("troll"), s.Moderator("hakem")
	mod.Rule(troll, "suspend")
	troll.Post("/settings/delete", "current", sitetest.GoodPassword).Is(http.StatusSeeOther)
	s.Visitor().Post("/signup", "username", "troll", "password", sitetest.GoodPassword).Is(422)
	mod.Get("/moderation/log").Says("troll was suspended").Says("suspend-REASON")
}

func TestAWarningShowsUntilItIsAcknowledged(t *testing.T) {
	s := sitetest.New(t)
	ayse, mod := s.SignUp("ayse"), s.Moderator("hakem")
	mod.Post(mod.DossierOf(ayse)+"/act", "act", "warn", "reason", " ").Is(422).Says("Give a reason")
	mod.Post(mod.DossierOf(ayse)+"/act", "act", "appoint", "reason", "x").Is(422)
	seen := ayse.Get("/").Attribute("#counts [name=seen]", "value")
	mod.Rule(ayse, "warn")
	ayse.Told("There is a decision")
	news := ayse.HTMX().With("HX-Current-URL", s.URL+"/rules").Get("/counts?seen=" + seen).Says("warn-REASON")
	ayse.Post("/standing/seen", "act", news.Attribute("#act button", "value"), "next", news.Attribute("#act-next",
		"value")).
		LeadsTo("/rules").
		Follow().
		Omits("warn-REASON")
	ayse.With("Accept-Language", "tr").Get("/standing").Says("Bir moderatör seni uyardı").Says("warn-REASON")
}

func TestAMutedPlayerPlaysAndWritesNothingUntilTheMuteEnds(t *testing.T) {
	s := sitetest.New(t)
	g, mod := s.Playing(), s.Moderator("hakem")
	home := sitetest.Found(g.Ayse)
	mod.Rule(g.Ayse, "mute", "days", "2").Says("muted for 2 days")
	for path, fields := range map[string][]string{
		g.Path + "/chat": {"text", "x"}, home + "/announce": {"text", "x"}, home + "/edit": {"name", "x"},
		"/clubs": {"name", "x"}, "/tournaments": {"name", "x", "format", "knockout", "days", "1"},
	} {
		g.Ayse.Post(path, fields...).Is(422).Says("you cannot write to others")
	}
	g.Play("53: 8/3 6/3")
	s.Wait(2 * sitetest.Day)
	g.Ayse.Post(g.Path+"/chat", "text", "Pardon").LeadsTo(g.Path)
	mod.Post(mod.DossierOf(g.Ayse)+"/act", "act", "restore", "reason", "x").Is(http.StatusConflict)
}

func TestARenamedPlayerSignsInByTheOldNameWhichNobodyCanTake(t *testing.T) {
	s := sitetest.New(t)
	g, mod := s.Playing(), s.Moderator("hakem")
	mod.Post(mod.DossierOf(g.Ayse)+"/act", "act", "rename", "name", "BARIS", "reason", "x").Is(422).Says("taken")
	mod.Rule(g.Ayse, "rename", "name", "Oyuncu7").Says("ayse was renamed Oyuncu7")
	g.Baris.Get(g.Path).Says("Oyuncu7").Omits("ayse")
	s.Visitor().Post("/signup", "username", "Ayse", "password", sitetest.GoodPassword).Is(422)
	for _, name := range []string{"ayse", "oyuncu7"} {
		s.SignIn(name, sitetest.GoodPassword).Follow().Says("changed your name to Oyuncu7")
	}
}

func TestTheLogCannotBeEdited(t *testing.T) {
	s := sitetest.New(t)
	s.Moderator("hakem").Rule(s.SignUp("ayse"), "warn")
	file := sitetest.Must(sql.Open("sqlite", s.Path))
	defer file.Close()
	for _, statement := range []string{"DELETE FROM acts", "UPDATE acts SET grounds = ''"} {
		if _, err := file.Exec(statement); err == nil || !strings.Contains(err.Error(), "cannot be edited") {
			t.Errorf("%s: %v", statement, err)
		}
	}
}

func TestOnlyAModeratorHasTheShieldAndNoNewNameMixesAlphabets(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.Moderator("Dana"), s.SignUp("Hakem"))
	for page, want := range map[string]int{g.Path: 1, "/users/Dana": 1, "/users?q=d": 1, "/users/Hakem": 0} {
		sitetest.Equal(t, "shields on "+page, s.Visitor().Get(page).Find(".badge svg").Length(), want)
	}
	s.Visitor().Post("/signup", "username", "Dаna", "password", sitetest.GoodPassword).Is(422).Says("one alphabet")
	s.Visitor().Post(g.Ayse.Post("/challenges").Location()+"/accept", "nickname", "Dаna").Is(422).Says("one alphabet")
	for _, name := range []string{"Дана_7", "Çağrı", "やまだ太郎"} {
		s.SignUp(name)
	}
	file := sitetest.Must(sql.Open("sqlite", s.Path))
	defer file.Close()
	sitetest.Must(file.Exec("UPDATE players SET name = 'Dаna', name_key = 'dаna' WHERE name = 'Hakem'"))
	s.SignIn("Dаna", sitetest.GoodPassword).LeadsTo("/").By.Get("/users/Dаna").Is(http.StatusOK)
}

func TestTheAboutPageSaysWhoRunsTheSiteAndTheRecoveryPagePointsToIt(t *testing.T) {
	s := sitetest.New(t)
	s.Visitor().Get(s.Visitor().Get("/recover").Attribute(".note a", "href")).
		Says("No address has been given").Says("90 days")
	for contact, links := range map[string]int{"tavla@example.org": 1, "https://example.org/yaz": 1, "javascript:a()": 0} {
		s.Restart(handlers.Config{Operator: "Moda Tavla <Kulübü>", Contact: contact})
		sitetest.Equal(
			t,
			contact,
			s.Visitor().Get("/about").Says("Moda Tavla <Kulübü>").Says(contact).Find("#operator a").Length(),
			links,
		)
	}
}

func TestPlayingAsAGuestEscapesNoReportAndBringsASuspendedPlayerNoGame(t *testing.T) {
	s := sitetest.New(t)
	ayse, troll, guest, mod := s.SignUp("ayse"), s.SignUp("troll"), s.Visitor(), s.Moderator("hakem")
	mod.Rule(troll, "suspend")
	game := guest.Post(ayse.Post("/challenges").Location()+"/accept", "nickname", "Melek").Location()
	ayse.Post(game+"/report", "cause", "abuse").Follow()
	guest.Post("/login", "username", "troll", "password", sitetest.GoodPassword).LeadsTo("/")
	sitetest.Equal(t, "games", len(guest.Me().Waiting), 0)
	sitetest.Equal(t, "who answers for it", mod.Get(mod.OldestReport()).Says("Melek").Text("h1"), "troll")
}

func TestWhoeverIsTakenOutOfAGameIsNotSaidToHaveLeftOrStayedAway(t *testing.T) {
	s := sitetest.New(t)
	all, mod := s.Field(4), s.Moderator("hakem")
	other, outcast := all[0], all[1]
	c := sitetest.Organise(all).Start()
	other.Post("/ladder/join").Follow()
	outcast.Post("/ladder/join").Follow()
	endings := map[string]string{
		sitetest.Seat(other, outcast).Path:            "A moderator called the game off.",
		sitetest.Seat(other, outcast).UnderWay().Path: "A moderator ended the game, and you lost it by forfeit.",
		outcast.Climb(other).Path:                     "You were removed from the tournament or the ladder",
		c.Game(0, 1).Path:                             "You were removed from the tournament or the ladder",
	}
	ofRemoved, ofLeaver := c.Game(0, 2).Path, c.Game(0, 3).Path
	mod.Rule(outcast, "suspend")
	for game, ending := range endings {
		outcast.Get(game).Says(ending).Omits("showing up").Omits("You left")
		other.Get(game).Omits("showing up").Omits("left the game")
	}
	outcast.Get("/history").Says("A moderator ended the game").Omits("showing up")

	other.Post(c.Path+"/remove", "player", "pl2").Follow()
	other.Get(ofRemoved).Says("pl2 was removed")
	c.Do(all[3], "leave")
	all[3].Get(ofLeaver).Says("You forfeited").Omits("You were removed")
}
