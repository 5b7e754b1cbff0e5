package accounts_test

import (
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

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
	s := sitetest.New(t)
	over := s.Picking()
	over.Lost(over.Baris)
	g := sitetest.Seat(over.Ayse, over.Baris).Pick(6, 2)
	g.Ayse.Post(g.Path+"/note", "text", sitetest.Hostile)
	g.Baris.Post(g.Path+"/note", "text", "HIS-NOTE")
	g.Baris.Post(g.Path+"/chat", "text", sitetest.Hostile)
	tagged := `[First "` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(sitetest.Hostile[:60]) + `"] 21: 13/11 6/5`
	replay := g.Ayse.Post("/imports", "record", tagged).Follow().Attribute("#last", "href")
	s.Review()

	for _, page := range []string{g.Path, "/imports", replay, replay + "/retry"} {
		sitetest.Equal(t, "markup in "+page, g.Ayse.Get(page).Says(sitetest.Hostile[:60]).Find("[onerror]").Length(), 0)
	}
	g.Ayse.Post("/users/baris/block")
	data := sitetest.Decode[exported](g.Ayse.Get("/settings/data").Omits("HIS-NOTE").Omits("argon2"))
	if len(data.Games) != 2 || len(data.Imports) != 1 || len(data.Games[0].Chat) != 1 {
		t.Fatalf("the data is %+v", data)
	}
	sitetest.Equal(t, "account", data.Account.Name+" "+strings.Join(data.Account.Blocked, ""), "ayse baris")
	sitetest.Equal(
		t,
		"note and chat",
		data.Games[0].Note+data.Games[0].Chat[0].By+data.Games[0].Chat[0].Text,
		sitetest.Hostile+"baris"+sitetest.Hostile,
	)
	sitetest.Equal(t, "record", data.Games[1].Record, g.Ayse.Get(over.Path+"/record").Body)
	sitetest.Equal(
		t,
		"import",
		g.Ayse.Post("/imports", "record", data.Imports[0]).Follow().Attribute("#last", "href"),
		replay,
	)
}

func TestADeletedAccountIsGoneAndItsOpponentsKeepTheGames(t *testing.T) {
	s := sitetest.New(t)
	leaver, baris := s.SignUp("Zeynep"), s.SignUp("baris")
	phone := s.SignIn("zeynep", sitetest.GoodPassword).By
	over, playing, picking := sitetest.Seat(leaver, baris).
		Lost(baris),
		sitetest.Seat(leaver, baris, "rated", "on").
			Pick(5, 3).
			Play("53: 8/3 6/3", "15: 24/23 13/8"),
		sitetest.Seat(
			baris,
			leaver,
		)
	alone, challenge := leaver.Against(1).HandOver(), leaver.Post("/challenges", "listed", "on").Location()
	imported := leaver.Post("/imports", "record", sitetest.CleanRecord).Location()
	leaver.Post(playing.Path+"/chat", "text", "HER-WORDS")
	leaver.Post(playing.Path+"/note", "text", "HER-NOTE")
	baris.Post(playing.Path+"/chat", "text", "his words")

	leaver.Post("/settings/delete", "current", "a wrong one").
		Is(http.StatusUnprocessableEntity).
		Attribute(".unfolding #delete .problem", "role")
	leaver.Post("/settings/delete", "current", sitetest.GoodPassword).Follow().Says("has been deleted")
	phone.Get("/api/me").Is(http.StatusUnauthorized)
	s.SignIn("zeynep", sitetest.GoodPassword).Is(http.StatusUnprocessableEntity)
	for _, gone := range []string{"/users/zeynep", "/users/(deleted)", alone.Path, imported} {
		baris.Get(gone).Is(http.StatusNotFound)
	}
	for _, page := range []string{
		over.Path, playing.Path, picking.Path, playing.Path + "/replay", "/history", "/notifications", challenge,
	} {
		baris.Get(page).Says("Deleted player").Omits("Zeynep").Omits("(deleted)").Omits("HER-WORDS").Omits("Offer a rematch")
	}
	baris.Get(playing.Path).Says("You won").Says("his words")
	sitetest.Equal(
		t,
		"her words in the log",
		strings.Contains(string(sitetest.Must(os.ReadFile(s.Path+"-wal"))), "HER-"),
		false,
	)
	baris.Get(over.Path + "/record").Says("2. 15: 24/23 13/8")
	baris.Get("/leaderboard").Omits("Deleted")
	baris.Post(over.Path + "/rematch").Is(http.StatusConflict)
	baris.Post(challenge + "/accept").Is(http.StatusConflict)
	s.Computer()
	s.Review()
	s.Stop()
	if file, _ := os.ReadFile(s.Path); strings.Contains(string(file), "HER-") || strings.Contains(string(file), "Zeynep") {
		t.Error("the file still holds her words or her name")
	}
	s.Start(handlers.Config{})
	sitetest.Equal(t, "a namesake's games", len(s.SignUp("zeynep").Listed("/history")), 0)
}

func TestWhatIsOldIsClearedAwayAndNothingElse(t *testing.T) {
	s := sitetest.New(t)
	g, idle, active := s.Playing(), s.Visitor().Against(1), s.Visitor().Against(1)
	over, declined := sitetest.Seat(g.Ayse, g.Baris).
		Lost(g.Baris),
		g.Ayse.Post("/challenges", "opponent", "baris").
			Location()
	g.Baris.Post(declined + "/decline")
	sweep := func(after time.Duration) {
		if s.Wait(after); s.DB.Upkeep.Sweep(t.Context()) != nil {
			t.Fatal(s.DB.Upkeep.Sweep(t.Context()))
		}
	}
	sweep(89 * sitetest.Day)
	sitetest.Equal(t, "notices", g.Ayse.Me().Unread, 3)
	active.Ayse.Against(2)
	sweep(20 * sitetest.Day)
	g.Ayse.Get("/notifications").Says("Your turn").Omits("You won").Omits("declined")
	for page, status := range map[string]int{
		idle.Path: http.StatusNotFound, declined: http.StatusNotFound, active.Path: http.StatusOK,
		over.Path: http.StatusOK,
	} {
		g.Ayse.Get(page).Is(status)
	}
	idle.Ayse.Get("/api/me").Is(http.StatusUnauthorized)
	sweep(366 * sitetest.Day)
	s.Pass(-300 * sitetest.Day) // an expired sign-in that was only passed over would now count again
	g.Ayse.Get("/api/me").Is(http.StatusUnauthorized)
}
