package study_test

import (
	"fmt"
	"net/http"
	"path"
	"strconv"
	"testing"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/handlers/sitetest"
)

// beat starts a game against a level, which then resigns.
func beat(u sitetest.User, level game.Level) (gamePath string) {
	s := u.Site
	s.T.Helper()
	g := u.Post("/challenges", "bot", level.String(), "rules", "v2").Location()
	for number := 6; sitetest.Decode[sitetest.GameState](u.Get("/api"+g)).Status == "picking"; number-- {
		u.Post(g+"/pick", "number", strconv.Itoa(number))
	}
	computer := sitetest.Must(s.DB.Players.Profile(s.T.Context(), account.Key(level.Name()), 0)).ID
	sitetest.Must(0, s.DB.Act(s.T.Context(), game.ID(path.Base(g)), computer, game.Resign{}))
	return g
}

func TestAGuestsAchievementsCountOnceAndGoWithTheAccount(t *testing.T) {
	s := sitetest.New(t)
	guest := s.Visitor()
	beat(guest, 1)
	beat(guest, 1)
	sitetest.Equal(t, "the strip", guest.Get(beat(guest, 33)).Text(".player.dark .name"), "Strong II")
	lost := guest.Against(2)
	lost.Do(guest, "resign")
	for range 2 {
		guest.Post("/learn/1/turn", "turn", "53: 13/5")
		guest.Post("/puzzles/1/turn", "turn", puzzle.Number(1).Puzzle().Answer.String())
	}
	guest.Post("/signup", "username", "ayse", "password", sitetest.GoodPassword)
	s.SignIn("ayse", sitetest.GoodPassword).By.Get("/settings/data").
		Says(`"levels_beaten":["1","3.3"]`).
		Says(`"lessons":[1]`).
		Says(`"streak":1,"best_streak":1`).
		Says(`"days_in_a_row":{"days":1,"last":"2025-03-03"}`)
	s.SignUp("baris").Get("/settings/data").Says(`"levels_beaten":[]`).Says(`"days_in_a_row":{"days":0}`)
}

func TestATurnALessonOrAPuzzleKeepsTheDaysInARow(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing()
	days := func(want string) { g.Ayse.Get("/settings/data").Says(`"days_in_a_row":{"days":` + want) }
	days("0")
	g.Play("53: 8/3 6/3")
	days("1")
	s.Wait(9*time.Hour - time.Second)
	g.Ayse.Post("/learn/1/turn", "turn", "53: 13/5")
	days("1")
	s.Wait(time.Second) // It is now midnight in Türkiye.
	g.Ayse.Get("/learn/1?turn=53:13/5")
	days("1")
	g.Ayse.Post("/learn/1/turn", "turn", "53: 13/5")
	days("2")
	s.Wait(sitetest.Day)
	g.Ayse.Post("/puzzles/1/turn", "turn", puzzle.Number(1).Puzzle().Answer.String())
	days("3")
	s.Wait(2 * sitetest.Day)
	g.Ayse.Post("/learn/1/turn", "turn", "53: 13/5")
	days("1")
}

func TestTheLearnTabShowsTheWayUpAndStartsTheNextLevel(t *testing.T) {
	s := sitetest.New(t)
	guest := s.Visitor()
	sitetest.Equal(t, "a visitor's level", guest.Get("/learn").Omits("blunders").Text("#play-next"), "Play Novice")
	beat(guest, 3)
	guest.Post("/learn/1/turn", "turn", "53: 13/5")
	s.Wait(sitetest.Day)
	daily := puzzle.Daily(s.Now())
	guest.Post(fmt.Sprint("/puzzles/", daily, "/turn"), "turn", daily.Puzzle().Answer.String())
	page := guest.Get("/learn").Says("Lesson 2 of 11").Says("2 days in a row").Says("Solved.").Says("Your puzzle rating")
	sitetest.Equal(t, "beaten", page.Attribute("#levels .beaten", "value"), "3")
	sitetest.Equal(t, "next", page.Text("#play-next"), "Play Strong II")
	guest.Post("/challenges", "bot", page.Attribute("#play-next", "value")).Follow().Says("Computer (Strong II)")
	beat(guest, game.MaxLevel)
	sitetest.Equal(t, "above the top", guest.Get("/learn").Says("beaten the Master").Find("#play-next").Length(), 0)
}

func TestNewGameAndAnEmptyHomeOfferTheNextLevelToBeat(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	offered := func() string {
		return ayse.Get("/new/computer").Attribute("[name=bot][checked]", "value") + " " +
			ayse.Get("/").Attribute("form:has(#play-computer) [name=bot]", "value")
	}
	beat(ayse, 3)
	sitetest.Equal(t, "after level 3", offered(), "3.3 3.3")
	beat(ayse, game.MaxLevel)
	sitetest.Equal(t, "after the strongest", offered(), "5 5")
}

func TestAnAttemptThatIsSentToTheLearnTabIsAtTheNextLesson(t *testing.T) {
	u := sitetest.New(t).Visitor()
	u.Get("/learn?turn=53:13/5").Says("That is a turn")
	u.Post("/learn/1/turn", "turn", "53: 13/5")
	u.Get("/learn?turn=21:8/5").Says("Choose another number.").Says("Dashed marks")
	u.Get("/learn?turn=nonsense").Is(http.StatusUnprocessableEntity)
}
