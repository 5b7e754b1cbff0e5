package handlers_test

import (
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers"
)

// hostile is text that would do harm if it were taken for markup, SQL, JSON or a tag.
const hostile = `</textarea><img src=x onerror="a()">'); DROP TABLE games; -- "] {\`

type exported struct {
	Account struct {
		Name    string
		Blocked []string
	}
	Games []struct {
		ID, Record, Note string
		Chat             []struct{ By, Text string }
	}
	Imports []string
}

func TestAPlayersDataIsDownloadedWholeAndTheirTextStaysText(t *testing.T) {
	s := newSite(t)
	over := s.picking()
	over.lost(over.baris)
	g := seat(over.ayse, over.baris).pick(6, 2)
	g.ayse.post(g.path+"/note", "text", hostile)
	g.baris.post(g.path+"/note", "text", "HIS-NOTE")
	g.baris.post(g.path+"/chat", "text", hostile)
	tagged := `[First "` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(hostile[:60]) + `"] 21: 13/11 6/5`
	replay := g.ayse.post("/imports", "record", tagged).follow().attribute("#last", "href")
	s.review()

	for _, page := range []string{g.path, "/imports", replay, replay + "/retry"} {
		equal(t, "markup in "+page, g.ayse.get(page).says(hostile[:60]).find("[onerror]").Length(), 0)
	}
	g.ayse.post("/users/baris/block")
	data := decode[exported](g.ayse.get("/settings/data").omits("HIS-NOTE").omits("argon2"))
	if len(data.Games) != 2 || len(data.Imports) != 1 || len(data.Games[0].Chat) != 1 {
		t.Fatalf("the data is %+v", data)
	}
	equal(t, "account", data.Account.Name+" "+strings.Join(data.Account.Blocked, ""), "ayse baris")
	equal(t, "note and chat", data.Games[0].Note+data.Games[0].Chat[0].By+data.Games[0].Chat[0].Text, hostile+"baris"+hostile)
	equal(t, "record", data.Games[1].Record, g.ayse.get(over.path+"/record").body)
	equal(t, "import", g.ayse.post("/imports", "record", data.Imports[0]).follow().attribute("#last", "href"), replay)
}

func TestADeletedAccountIsGoneAndItsOpponentsKeepTheGames(t *testing.T) {
	s := newSite(t)
	leaver, baris := s.signUp("Zeynep"), s.signUp("baris")
	phone := s.signIn("zeynep", goodPassword).by
	over, playing, picking := seat(leaver, baris).lost(baris), seat(leaver, baris, "rated", "on").pick(5, 3).play("53: 8/3 6/3", "15: 24/23 13/8"), seat(baris, leaver)
	alone, challenge := leaver.against(1).handOver(), leaver.post("/challenges", "listed", "on").location()
	imported := leaver.post("/imports", "record", cleanRecord).location()
	leaver.post(playing.path+"/chat", "text", "HER-WORDS")
	leaver.post(playing.path+"/note", "text", "HER-NOTE")
	baris.post(playing.path+"/chat", "text", "his words")

	leaver.post("/settings/delete", "current", "a wrong one").is(http.StatusUnprocessableEntity).attribute("#delete[open] .problem", "role")
	leaver.post("/settings/delete", "current", goodPassword).follow().says("has been deleted")
	phone.get("/api/me").is(http.StatusUnauthorized)
	s.signIn("zeynep", goodPassword).is(http.StatusUnprocessableEntity)
	for _, gone := range []string{"/users/zeynep", "/users/(deleted)", alone.path, imported} {
		baris.get(gone).is(http.StatusNotFound)
	}
	for _, page := range []string{over.path, playing.path, picking.path, playing.path + "/replay", "/history", "/notifications", challenge} {
		baris.get(page).says("Deleted player").omits("Zeynep").omits("(deleted)").omits("HER-WORDS").omits("Offer a rematch")
	}
	baris.get(playing.path).says("You won").says("his words")
	equal(t, "her words in the log", strings.Contains(string(must(os.ReadFile(s.path+"-wal"))), "HER-"), false)
	baris.get(over.path + "/record").says("2. 15: 24/23 13/8")
	baris.get("/leaderboard").omits("Deleted")
	baris.post(over.path + "/rematch").is(http.StatusConflict)
	baris.post(challenge + "/accept").is(http.StatusConflict)
	s.computer()
	s.review()
	s.stop()
	if file, _ := os.ReadFile(s.path); strings.Contains(string(file), "HER-") || strings.Contains(string(file), "Zeynep") {
		t.Error("the file still holds her words or her name")
	}
	s.start(handlers.Config{})
	equal(t, "a namesake's games", len(s.signUp("zeynep").listed("/history")), 0)
}

func TestWhatIsOldIsClearedAwayAndNothingElse(t *testing.T) {
	s := newSite(t)
	g, idle, active := s.playing(), s.visitor().against(1), s.visitor().against(1)
	over, declined := seat(g.ayse, g.baris).lost(g.baris), g.ayse.post("/challenges", "opponent", "baris").location()
	g.baris.post(declined + "/decline")
	sweep := func(after time.Duration) {
		if s.wait(after); s.db.Upkeep.Sweep(t.Context()) != nil {
			t.Fatal(s.db.Upkeep.Sweep(t.Context()))
		}
	}
	sweep(89 * day)
	equal(t, "notices", g.ayse.me().Unread, 3)
	active.ayse.against(2)
	sweep(20 * day)
	g.ayse.get("/notifications").says("Your turn").omits("You won").omits("declined")
	for page, status := range map[string]int{idle.path: http.StatusNotFound, declined: http.StatusNotFound, active.path: http.StatusOK, over.path: http.StatusOK} {
		g.ayse.get(page).is(status)
	}
	idle.ayse.get("/api/me").is(http.StatusUnauthorized)
	sweep(366 * day)
	s.pass(-300 * day) // an expired sign-in that was only passed over would now count again
	g.ayse.get("/api/me").is(http.StatusUnauthorized)
}
