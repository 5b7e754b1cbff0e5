package play_test

import (
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

func TestTheListSaysHowEachGameStands(t *testing.T) {
	g := sitetest.New(t).Timed()
	g.Baris.Post(g.Path+"/chat", "text", "selam").Is(303)
	list := g.Ayse.Get("/").Says("You lead by 2 pips · Rated")
	sitetest.Equal(t, "board and message", list.Find(".listed .thumbnail, .listed .unread").Length(), 2)
	g.Ayse.Get(g.Path)
	sitetest.Equal(t, "once it is read", g.Ayse.Get("/").Find(".listed .unread").Length(), 0)
}

func TestAGameThatIsPutOffDoesNotComeStraightBack(t *testing.T) {
	s := sitetest.New(t)
	first := s.Playing()
	second := sitetest.Seat(first.Ayse, first.Baris).Pick(5, 3)
	first.Ayse.Post(first.Path + "/later").LeadsTo(second.Path)
	sitetest.Equal(t, "offered", second.Rush(1).Ayse.Get(second.Path).Find("#next-game").Length(), 0)
	s.Wait(time.Hour + time.Second)
	sitetest.Equal(t, "an hour later", first.Ayse.Get(second.Path).Attribute("#next-game", "href"), first.Path)
}

func TestThePlanningBoardHandsItsFirstTurnOverUnplayed(t *testing.T) {
	g := sitetest.New(t).Playing()
	link := g.Try(g.Ayse, "63: 24/18 13/10", "16: 8/7* 13/7").Attribute("#hand-over", "href")
	sitetest.Equal(t, "handed", g.Ayse.Get(link).Attribute("#handed", "data-steps"), "24/18 13/10")
	sitetest.Equal(t, "turns", g.State().Ply, 0)
	sitetest.Equal(t, "once the game has moved on", g.Rush(2).Ayse.Get(link).Find("#handed").Length(), 0)
}

func TestALineForWhateverTheyPlayIsDroppedIfIllegalOrAfterAHit(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	for played, turns := range map[string]int{
		"64: 8/2 6/2": 4, "54: 13/8 13/9": 3, "64: 24/18 20/16*": 3, "64: 13/7 13/9": 4,
	} {
		g := sitetest.Seat(ayse, baris).Pick(5, 4).Play("54: 24/20 13/8", "45: 13/9 13/8")
		line := g.Try(baris, "64: 13/7 13/9", "16: 13/7 8/7").Attribute("#add-any", "value")
		baris.Post(g.Path+"/add-plan", "line", line).Follow().Says("Whatever they play")
		sitetest.Equal(t, "turns after "+played, g.Play(played).State().Ply, turns)
		baris.Get(g.Path).Omits("Whatever they play")
	}
}

func TestYourTurnNoticesFoldIntoOne(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	talk := sitetest.Seat(ayse, baris).Pick(5, 3)
	ayse.Post(talk.Path+"/chat", "text", "selam").Is(303)
	for range 4 {
		sitetest.Seat(ayse, baris).Pick(5, 3).Rush(1)
	}
	baris.Get("/notifications").Says("4 games").Says("ayse wrote to you").Omits("Your turn against")
}

func TestTheHistoryIsSearchedByPartOfAName(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	for _, name := range []string{"Barış", "cem_1"} {
		sitetest.Seat(ayse, s.SignUp(name)).Lost(ayse)
	}
	for typed, want := range map[string]string{"ARI": "Barış", "ris": "Barış", "_": "cem_1", "%25": ""} {
		sitetest.Equal(t, typed, ayse.Get("/history?opponent="+typed).Text(".game-link b"), want)
	}
}

func TestAGameThatIsPutOffComesBackWithAnHourLeft(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	urgent, other := sitetest.Seat(ayse, baris, "days", "1").Pick(5, 3), sitetest.Seat(ayse, baris).Pick(5, 3).Rush(1)
	later := `form[action$="/later"]`
	sitetest.Seat(ayse, baris).Pick(5, 3)
	s.Wait(sitetest.Day - 80*time.Minute)
	sitetest.Equal(t, "Later, with 80 minutes left", ayse.Get(urgent.Path).Find(later).Length(), 1)
	ayse.Post(urgent.Path + "/later")
	sitetest.Equal(t, "put off", ayse.Get(other.Path).Attribute("#next-game", "href") == urgent.Path, false)
	s.Wait(20 * time.Minute)
	sitetest.Equal(t, "with an hour left", ayse.Get(other.Path).Attribute("#next-game", "href"), urgent.Path)
	sitetest.Equal(t, "Later, with an hour left", ayse.Get(urgent.Path).Find(later).Length(), 0)
	ayse.Post(urgent.Path + "/later")
	sitetest.Equal(t, "put off all the same", ayse.Get(other.Path).Attribute("#next-game", "href"), urgent.Path)
}

func TestTheNextGameHasAPersonWhoWaitsForATurnOrAnAnswer(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	ayse.Post("/challenges", "bot", "1").Location()
	here, offered := sitetest.Seat(ayse, baris).Pick(5, 3).Rush(1), sitetest.Seat(ayse, baris).Pick(5, 3).Rush(3)
	sitetest.Equal(t, "with only the computer waiting", ayse.Get(here.Path).Find("#next-game").Length(), 0)
	offered.Do(baris, "offer-draw")
	sitetest.Equal(t, "with an offer", ayse.Get(here.Path).Attribute("#next-game", "href"), offered.Path)
}

func TestAGiftOfTimeThatIsSentTwiceIsGivenOnce(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	for gift, terms := range map[time.Duration][]string{
		sitetest.Day: {"days", "3"}, 15 * time.Second: {"clock", "600+5"},
	} {
		g := sitetest.Seat(ayse, baris, terms...).Pick(5, 3).Rush(2)
		shown := func() string { return baris.Get(g.Path).Attribute("#give-time [name=deadline]", "value") }
		since := func(seen string) time.Duration {
			return sitetest.Must(time.Parse(time.RFC3339, shown())).Sub(sitetest.Must(time.Parse(time.RFC3339, seen)))
		}
		first := shown()
		for range 2 {
			baris.Post(g.Path+"/give-time", "deadline", first).LeadsTo(g.Path)
		}
		sitetest.Equal(t, "after a repeat", since(first), gift)
		baris.Post(g.Path+"/give-time", "deadline", shown()).LeadsTo(g.Path)
		sitetest.Equal(t, "after a second gift", since(first), 2*gift)
		baris.Post(g.Path+"/give-time", "rev", "0").Is(409)
		baris.Post(g.Path+"/give-time", "deadline", "soon").Is(422).Says("is not a date")
	}
}
