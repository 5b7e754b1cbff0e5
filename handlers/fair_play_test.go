package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"zarsiztavla/engine"
	"zarsiztavla/engine/record"
)

func TestThereIsNoEngineHelpWithAGameBetweenPeopleUntilItIsOver(t *testing.T) {
	s := newSite(t)
	g := s.playing().rush(5)
	earlier := g.state().Position
	current, _ := engine.ParsePosition(g.rush(1).state().Position)
	id, _, _ := strings.Cut(current.String(), ":")
	own, other := current.Pair()
	turn := current.AppendTurns(nil)[0]
	notes := g.ayse.get(g.path+"/record").body + turn.String() + "\n" + current.Play(turn).AppendTurns(nil)[0].String()
	stranger := s.signUp("can")
	copied := strings.TrimSuffix(stranger.post("/imports", "record", notes).follow().attribute("#first", "href"), "0")
	s.review()

	renumbered := id + ":" + map[bool]string{true: "1", false: "2"}[other != 1 && own != 1 || other == 2] + other.String()
	for _, player := range []user{g.ayse, g.baris} {
		for _, position := range []string{current.String(), renumbered, current.Play(turn).String(), earlier} {
			refused := player.analyse(position).is(http.StatusForbidden).says("which you are still playing")
			equal(t, "advice", refused.find("#options, .advice").Length(), 0)
		}
		player.get(g.path + "/hint").is(http.StatusForbidden)
		equal(t, "the cause", player.get(copied+"7").says("which you are still playing").omits("Expected score:").attribute(".withheld a", "href"), g.path)
		player.get(copied + "2").says("Expected score:")
		player.get(copied + "7/retry?show=answer").is(http.StatusForbidden)
		player.analyse("qAAAkCoAAAAAAA:26").is(http.StatusOK)
	}
	stranger.analyse(current.String()).is(http.StatusOK)
	g.do(g.baris, "resign").ayse.analyse(current.String()).is(http.StatusOK)
}

func TestThereIsNoHintForAGameThatCopiesOneAgainstAPerson(t *testing.T) {
	s := newSite(t)
	live := s.picking()
	copied := live.ayse.against(1)
	for copied.state().Ply < 6 || copied.state().ToMove != live.ayse.name {
		copied.handOver()
		s.computer()
	}
	live.ayse.get(copied.path + "/hint").is(http.StatusOK)
	for game, err := range record.Read(strings.NewReader(live.ayse.get(copied.path + "/record").body)) {
		equal(t, "error", err, nil)
		_, held := game.Start.Pair()
		live.pick(6, int(held))
		for _, turn := range game.Turns {
			live.play(turn.String())
		}
	}
	live.ayse.get(copied.path + "/hint").is(http.StatusForbidden).says("which you are still playing")
}

func TestOnlyThePositionsThatAGameInPlaySharesAreWithheld(t *testing.T) {
	s := newSite(t)
	over := s.playing().rush(20)
	turns, ayse := over.do(over.baris, "resign").state().Turns, over.ayse
	s.review()
	withheld := func(replay string) (plies []int) {
		for ply := 1; ply <= 14; ply++ {
			if ayse.get(fmt.Sprint(replay, ply)).find("#turn-card .withheld").Length() > 0 {
				plies = append(plies, ply)
			}
		}
		return plies
	}
	live := seat(ayse, over.baris).pick(5, 3).play(turns[:3]...)
	equal(t, "for a shared opening", fmt.Sprint(withheld(over.path+"/replay/")), "[]")
	ayse.get("/analysis").follow()

	p := must(engine.ParsePosition(live.play(turns[3:13]...).state().Position))
	copied := strings.TrimSuffix(ayse.post("/imports", "record", ayse.get(live.path+"/record").body+p.AppendTurns(nil)[0].String()).follow().attribute("#first", "href"), "0")
	s.review()
	equal(t, "of a copy with another last turn", fmt.Sprint(withheld(copied)), "[5 6 7 8 9 10 11 12 13 14]")
	ayse.get(over.path + "/replay/20").says("Expected score:")
	ayse.get(over.path + "/replay/0").says("until your game with baris is over")
	ayse.post("/imports", "record", ayse.get("/history/records").body).is(http.StatusSeeOther)
}

func (u user) analyse(position string) reply {
	u.site.t.Helper()
	return u.get(u.get("/analysis?position=" + url.QueryEscape(position)).location())
}

func TestNobodyGetsHelpWithARatedOrTournamentGameFromItsTwelfthTurn(t *testing.T) {
	for kind, begin := range map[string]func(*site) table{
		"rated":      func(s *site) table { return rated(s.signUp("ayse"), s.signUp("baris")) },
		"tournament": func(s *site) table { return organise(s.field(3), "rated", "off").start().game(0, 1) },
	} {
		t.Run(kind, func(t *testing.T) {
			s := newSite(t)
			g, visitor := begin(s).counted(), s.visitor()
			earlier := g.state().Position
			visitor.analyse(earlier).is(http.StatusOK)
			present := must(engine.ParsePosition(g.rush(1).state().Position))
			turn := g.legal()[0]
			for _, asker := range []user{visitor, s.signUp("robo").bot()} {
				for _, position := range []engine.Position{present, present.Play(turn)} {
					refused := asker.analyse(position.String()).is(http.StatusForbidden).says("helps nobody")
					equal(t, "advice", refused.find("#options, .advice, .withheld a").Length(), 0)
					equal(t, "the game's ID", strings.Contains(refused.body, g.id), false)
					refused.omits(g.ayse.name).omits(g.baris.name)
				}
			}
			board := visitor.get("/analysis?position=" + url.QueryEscape(present.String())).location()
			equal(t, "for a program", visitor.with("Accept", "application/json").get(board).code(), "403 guarded")
			visitor.analyse(earlier).is(http.StatusOK)
			equal(t, "its player's link", g.ayse.analyse(present.String()).attribute(".withheld a", "href"), g.path)

			notes := fmt.Sprintf("[Position %q] %v", present, turn)
			copied := strings.TrimSuffix(visitor.post("/imports", "record", notes).follow().attribute("#first", "href"), "0")
			s.review()
			visitor.get(copied + "1?show=answer").says("1 turn is not reviewed for now").omits("Expected score:")
			visitor.get(copied + "1/retry?show=answer").is(http.StatusForbidden).says("helps nobody")

			g.rush(1)
			visitor.get(copied + "1").says("Expected score:")
			visitor.analyse(g.do(g.baris, "resign").state().Position).is(http.StatusOK)
		})
	}
}

func TestAFriendlyGameIsNotGuardedAndABotMayAskAboutItsOwn(t *testing.T) {
	s := newSite(t)
	friendly := s.picking().counted().rush(2)
	s.visitor().analyse(friendly.state().Position).is(http.StatusOK)
	g := rated(s.signUp("robo").bot(), s.signUp("can")).counted().rush(2)
	s.visitor().analyse(g.state().Position).is(http.StatusForbidden)
	g.ayse.analyse(g.state().Position).is(http.StatusOK)
	g.ayse.get(g.path + "/hint").is(http.StatusOK)
}
