package handlers_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"zarsiztavla/handlers"
)

// Pitfall 49.
func TestASuspensionReachesStreamsTokensConditionalTurnsAndEvents(t *testing.T) {
	s := newSite(t)
	all, mod := s.field(3), s.moderator("hakem")
	cheat := all[1]
	g, c := seat(all[0], cheat, "days", "3").underWay(), organise(all).start()
	cheat.post(g.path+"/add-plan", "line", g.try(cheat, "61: 13/7 8/7", "26: 13/11 13/7").attribute("#add-plan", "value")).leadsTo(g.path)
	cheat.post("/ladder/join")
	listed, program := cheat.post("/challenges", "listed", "on").location(), cheat.token()
	streams := []func() string{cheat.listen(), program.listen(), cheat.stream(g.path + "/events")}
	mod.rule(cheat, "suspend")
	for _, next := range streams {
		equal(t, "the stream", next(), "")
	}
	equal(t, "the token", program.get("/api/me").code(), "403 suspended")
	g.turn(all[0], 2, "61: 13/7 8/7").is(http.StatusConflict)
	equal(t, "the game", fmt.Sprint(g.ending(), g.state().Ply), "forfeit pl02")
	equal(t, "the tournament's games", fmt.Sprint(len(c.open()), c.game(1, 2).ending()), "1forfeit pl2")
	all[0].post(listed + "/accept").is(http.StatusConflict)
	all[0].post("/challenges", "opponent", "pl1").is(422).says("This account is suspended")
	all[0].get("/ladder").omits("pl1")

	again := s.signIn("pl1", goodPassword).by
	page := again.get("/rules").says("suspended your account").says("suspend-REASON").omits("hakem")
	equal(t, "a way to hide it", page.find("#act button").Length(), 0)
	again.get("/settings/data").says("suspend-REASON")
	mod.rule(cheat, "warn")
	again.get("/").says("suspend-REASON")
	mod.rule(cheat, "restore")
	again.get("/").says("restored your account").omits("suspend-REASON")
	again.post("/challenges", "opponent", "pl0").is(http.StatusSeeOther)
	program.get("/api/me").is(http.StatusOK)
}

func TestASuspendedPlayerWhoLeavesFreesNoName(t *testing.T) {
	s := newSite(t)
	troll, mod := s.signUp("troll"), s.moderator("hakem")
	mod.rule(troll, "suspend")
	troll.post("/settings/delete", "current", goodPassword).is(http.StatusSeeOther)
	s.visitor().post("/signup", "username", "troll", "password", goodPassword).is(422)
	mod.get("/moderation/log").says("troll was suspended").says("suspend-REASON")
}

func TestAWarningShowsUntilItIsAcknowledged(t *testing.T) {
	s := newSite(t)
	ayse, mod := s.signUp("ayse"), s.moderator("hakem")
	mod.post(mod.dossierOf(ayse)+"/act", "act", "warn", "reason", " ").is(422).says("Give a reason")
	mod.post(mod.dossierOf(ayse)+"/act", "act", "appoint", "reason", "x").is(422)
	seen := ayse.get("/").attribute("#counts [name=seen]", "value")
	mod.rule(ayse, "warn")
	ayse.told("There is a decision")
	news := ayse.htmx().with("HX-Current-URL", s.url+"/rules").get("/counts?seen=" + seen).says("warn-REASON")
	ayse.post("/standing/seen", "act", news.attribute("#act button", "value"), "next", news.attribute("#act-next", "value")).leadsTo("/rules").follow().omits("warn-REASON")
	ayse.with("Accept-Language", "tr").get("/standing").says("Bir moderatör seni uyardı").says("warn-REASON")
}

func TestAMutedPlayerPlaysAndWritesNothingUntilTheMuteEnds(t *testing.T) {
	s := newSite(t)
	g, mod := s.playing(), s.moderator("hakem")
	home := found(g.ayse)
	mod.rule(g.ayse, "mute", "days", "2").says("muted for 2 days")
	for path, fields := range map[string][]string{
		g.path + "/chat": {"text", "x"}, home + "/announce": {"text", "x"}, home + "/edit": {"name", "x"},
		"/clubs": {"name", "x"}, "/tournaments": {"name", "x", "format", "knockout", "days", "1"},
	} {
		g.ayse.post(path, fields...).is(422).says("you cannot write to others")
	}
	g.play("53: 8/3 6/3")
	s.wait(2 * day)
	g.ayse.post(g.path+"/chat", "text", "Pardon").leadsTo(g.path)
	mod.post(mod.dossierOf(g.ayse)+"/act", "act", "restore", "reason", "x").is(http.StatusConflict)
}

func TestARenamedPlayerSignsInByTheOldNameWhichNobodyCanTake(t *testing.T) {
	s := newSite(t)
	g, mod := s.playing(), s.moderator("hakem")
	mod.post(mod.dossierOf(g.ayse)+"/act", "act", "rename", "name", "BARIS", "reason", "x").is(422).says("taken")
	mod.rule(g.ayse, "rename", "name", "Oyuncu7").says("ayse was renamed Oyuncu7")
	g.baris.get(g.path).says("Oyuncu7").omits("ayse")
	s.visitor().post("/signup", "username", "Ayse", "password", goodPassword).is(422)
	for _, name := range []string{"ayse", "oyuncu7"} {
		s.signIn(name, goodPassword).follow().says("changed your name to Oyuncu7")
	}
}

func TestTheLogCannotBeEdited(t *testing.T) {
	s := newSite(t)
	s.moderator("hakem").rule(s.signUp("ayse"), "warn")
	file := must(sql.Open("sqlite", s.path))
	defer file.Close()
	for _, statement := range []string{"DELETE FROM acts", "UPDATE acts SET grounds = ''"} {
		if _, err := file.Exec(statement); err == nil || !strings.Contains(err.Error(), "cannot be edited") {
			t.Errorf("%s: %v", statement, err)
		}
	}
}

func TestOnlyAModeratorHasTheShieldAndNoNewNameMixesAlphabets(t *testing.T) {
	s := newSite(t)
	g := seat(s.moderator("Dana"), s.signUp("Hakem"))
	for page, want := range map[string]int{g.path: 1, "/users/Dana": 1, "/users?q=d": 1, "/users/Hakem": 0} {
		equal(t, "shields on "+page, s.visitor().get(page).find(".badge svg").Length(), want)
	}
	s.visitor().post("/signup", "username", "Dаna", "password", goodPassword).is(422).says("one alphabet")
	s.visitor().post(g.ayse.post("/challenges").location()+"/accept", "nickname", "Dаna").is(422).says("one alphabet")
	for _, name := range []string{"Дана_7", "Çağrı", "やまだ太郎"} {
		s.signUp(name)
	}
	file := must(sql.Open("sqlite", s.path))
	defer file.Close()
	must(file.Exec("UPDATE players SET name = 'Dаna', name_key = 'dаna' WHERE name = 'Hakem'"))
	s.signIn("Dаna", goodPassword).leadsTo("/").by.get("/users/Dаna").is(http.StatusOK)
}

func TestTheAboutPageSaysWhoRunsTheSiteAndTheRecoveryPagePointsToIt(t *testing.T) {
	s := newSite(t)
	s.visitor().get(s.visitor().get("/recover").attribute(".note a", "href")).says("has given no address").says("90 days")
	for contact, links := range map[string]int{"tavla@example.org": 1, "https://example.org/yaz": 1, "javascript:a()": 0} {
		s.restart(handlers.Config{Operator: "Moda Tavla <Kulübü>", Contact: contact})
		equal(t, contact, s.visitor().get("/about").says("Moda Tavla <Kulübü>").says(contact).find("#operator a").Length(), links)
	}
}

func TestPlayingAsAGuestEscapesNoReportAndBringsASuspendedPlayerNoGame(t *testing.T) {
	s := newSite(t)
	ayse, troll, guest, mod := s.signUp("ayse"), s.signUp("troll"), s.visitor(), s.moderator("hakem")
	mod.rule(troll, "suspend")
	game := guest.post(ayse.post("/challenges").location()+"/accept", "nickname", "Melek").location()
	ayse.post(game+"/report", "cause", "abuse").follow()
	guest.post("/login", "username", "troll", "password", goodPassword).leadsTo("/")
	equal(t, "games", len(guest.me().Waiting), 0)
	equal(t, "who answers for it", mod.get(mod.oldestReport()).says("Melek").text("h1"), "troll")
}

func TestWhoeverIsTakenOutOfAGameIsNotSaidToHaveLeftOrStayedAway(t *testing.T) {
	s := newSite(t)
	all, mod := s.field(4), s.moderator("hakem")
	other, outcast := all[0], all[1]
	c := organise(all).start()
	other.post("/ladder/join").follow()
	outcast.post("/ladder/join").follow()
	endings := map[string]string{
		seat(other, outcast).path:            "A moderator called the game off.",
		seat(other, outcast).underWay().path: "A moderator ended the game, and you lost it by forfeit.",
		outcast.climb(other).path:            "You were removed from the tournament or the ladder",
		c.game(0, 1).path:                    "You were removed from the tournament or the ladder",
	}
	ofRemoved, ofLeaver := c.game(0, 2).path, c.game(0, 3).path
	mod.rule(outcast, "suspend")
	for game, ending := range endings {
		outcast.get(game).says(ending).omits("showing up").omits("You left")
		other.get(game).omits("showing up").omits("left the game")
	}
	outcast.get("/history").says("A moderator ended the game").omits("showing up")

	other.post(c.path+"/remove", "player", "pl2").follow()
	other.get(ofRemoved).says("pl2 was removed")
	c.do(all[3], "leave")
	all[3].get(ofLeaver).says("You forfeited").omits("You were removed")
}
