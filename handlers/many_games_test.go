package handlers_test

import (
	"testing"
	"time"
)

func TestTheListSaysHowEachGameStands(t *testing.T) {
	g := newSite(t).timed()
	g.baris.post(g.path+"/chat", "text", "selam").is(303)
	list := g.ayse.get("/").says("You lead by 2 pips · Rated")
	equal(t, "board and message", list.find(".listed .thumbnail, .listed .unread").Length(), 2)
	g.ayse.get(g.path)
	equal(t, "once it is read", g.ayse.get("/").find(".listed .unread").Length(), 0)
}

func TestAGameThatIsPutOffDoesNotComeStraightBack(t *testing.T) {
	s := newSite(t)
	first := s.playing()
	second := seat(first.ayse, first.baris).pick(5, 3)
	first.ayse.post(first.path + "/later").leadsTo(second.path)
	equal(t, "offered", second.rush(1).ayse.get(second.path).find("#next-game").Length(), 0)
	s.wait(time.Hour + time.Second)
	equal(t, "an hour later", first.ayse.get(second.path).attribute("#next-game", "href"), first.path)
}

func TestThePlanningBoardHandsItsFirstTurnOverUnplayed(t *testing.T) {
	g := newSite(t).playing()
	link := g.try(g.ayse, "63: 24/18 13/10", "16: 8/7* 13/7").attribute("#hand-over", "href")
	equal(t, "handed", g.ayse.get(link).attribute("#handed", "data-steps"), "24/18 13/10")
	equal(t, "turns", g.state().Ply, 0)
	equal(t, "once the game has moved on", g.rush(2).ayse.get(link).find("#handed").Length(), 0)
}

func TestALineForWhateverTheyPlayIsDroppedIfIllegalOrAfterAHit(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	for played, turns := range map[string]int{"64: 8/2 6/2": 4, "54: 13/8 13/9": 3, "64: 24/18 20/16*": 3, "64: 13/7 13/9": 4} {
		g := seat(ayse, baris).pick(5, 4).play("54: 24/20 13/8", "45: 13/9 13/8")
		line := g.try(baris, "64: 13/7 13/9", "16: 13/7 8/7").attribute("#add-any", "value")
		baris.post(g.path+"/add-plan", "line", line).follow().says("Whatever they play")
		equal(t, "turns after "+played, g.play(played).state().Ply, turns)
		baris.get(g.path).omits("Whatever they play")
	}
}

func TestYourTurnNoticesFoldIntoOne(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	talk := seat(ayse, baris).pick(5, 3)
	ayse.post(talk.path+"/chat", "text", "selam").is(303)
	for range 4 {
		seat(ayse, baris).pick(5, 3).rush(1)
	}
	baris.get("/notifications").says("4 games").says("ayse wrote to you").omits("Your turn against")
}

func TestTheHistoryIsSearchedByPartOfAName(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	for _, name := range []string{"Barış", "cem_1"} {
		seat(ayse, s.signUp(name)).lost(ayse)
	}
	for typed, want := range map[string]string{"ARI": "Barış", "ris": "Barış", "_": "cem_1", "%25": ""} {
		equal(t, typed, ayse.get("/history?opponent="+typed).text(".game-link b"), want)
	}
}

func TestAGameThatIsPutOffComesBackWithAnHourLeft(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	urgent, other := seat(ayse, baris, "days", "1").pick(5, 3), seat(ayse, baris).pick(5, 3).rush(1)
	later := `form[action$="/later"]`
	seat(ayse, baris).pick(5, 3)
	s.wait(day - 80*time.Minute)
	equal(t, "Later, with 80 minutes left", ayse.get(urgent.path).find(later).Length(), 1)
	ayse.post(urgent.path + "/later")
	equal(t, "put off", ayse.get(other.path).attribute("#next-game", "href") == urgent.path, false)
	s.wait(20 * time.Minute)
	equal(t, "with an hour left", ayse.get(other.path).attribute("#next-game", "href"), urgent.path)
	equal(t, "Later, with an hour left", ayse.get(urgent.path).find(later).Length(), 0)
	ayse.post(urgent.path + "/later")
	equal(t, "put off all the same", ayse.get(other.path).attribute("#next-game", "href"), urgent.path)
}

func TestTheNextGameHasAPersonWhoWaitsForATurnOrAnAnswer(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	ayse.post("/challenges", "bot", "1").location()
	here, offered := seat(ayse, baris).pick(5, 3).rush(1), seat(ayse, baris).pick(5, 3).rush(3)
	equal(t, "with only the computer waiting", ayse.get(here.path).find("#next-game").Length(), 0)
	offered.do(baris, "offer-draw")
	equal(t, "with an offer", ayse.get(here.path).attribute("#next-game", "href"), offered.path)
}

func TestAGiftOfTimeThatIsSentTwiceIsGivenOnce(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	for gift, terms := range map[time.Duration][]string{day: {"days", "3"}, 15 * time.Second: {"clock", "600+5"}} {
		g := seat(ayse, baris, terms...).pick(5, 3).rush(2)
		shown := func() string { return baris.get(g.path).attribute("#give-time [name=deadline]", "value") }
		since := func(seen string) time.Duration {
			return must(time.Parse(time.RFC3339, shown())).Sub(must(time.Parse(time.RFC3339, seen)))
		}
		first := shown()
		for range 2 {
			baris.post(g.path+"/give-time", "deadline", first).leadsTo(g.path)
		}
		equal(t, "after a repeat", since(first), gift)
		baris.post(g.path+"/give-time", "deadline", shown()).leadsTo(g.path)
		equal(t, "after a second gift", since(first), 2*gift)
		baris.post(g.path+"/give-time", "rev", "0").is(409)
		baris.post(g.path+"/give-time", "deadline", "soon").is(422).says("is not a date")
	}
}
