package study_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/sitetest"
)

func TestThereIsNoEngineHelpWithAGameBetweenPeopleUntilItIsOver(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing().Rush(5)
	earlier := g.State().Position
	current, _ := engine.ParsePosition(g.Rush(1).State().Position)
	id, _, _ := strings.Cut(current.String(), ":")
	own, other := current.Pair()
	turn := current.AppendTurns(nil)[0]
	notes := g.Ayse.Get(g.Path+"/record").Body + turn.String() + "\n" + current.Play(turn).AppendTurns(nil)[0].String()
	stranger := s.SignUp("can")
	copied := strings.TrimSuffix(stranger.Post("/imports", "record", notes).Follow().Attribute("#first", "href"), "0")
	s.Review()

	renumbered := id + ":" + map[bool]string{true: "1", false: "2"}[other != 1 && own != 1 || other == 2] + other.String()
	for _, player := range []sitetest.User{g.Ayse, g.Baris} {
		for _, position := range []string{current.String(), renumbered, current.Play(turn).String(), earlier} {
			refused := analyse(player, position).Is(http.StatusForbidden).Says("which you are still playing")
			sitetest.Equal(t, "advice", refused.Find("#options, .advice").Length(), 0)
		}
		player.Get(g.Path + "/hint").Is(http.StatusForbidden)
		sitetest.Equal(
			t,
			"the cause",
			player.Get(copied+"7").Says("which you are still playing").Omits("Winning chances:").
				Attribute(".withheld a", "href"),
			g.Path,
		)
		player.Get(copied + "2").Says("Winning chances:")
		player.Get(copied + "7/retry?show=answer").Is(http.StatusForbidden)
		analyse(player, "qAAAkCoAAAAAAA:26").Is(http.StatusOK)
	}
	analyse(stranger, current.String()).Is(http.StatusOK)
	analyse(g.Do(g.Baris, "resign").Ayse, current.String()).Is(http.StatusOK)
}

func TestThereIsNoHintForAGameThatCopiesOneAgainstAPerson(t *testing.T) {
	s := sitetest.New(t)
	live := s.Picking()
	copied := live.Ayse.Against(1)
	for copied.State().Ply < 6 || copied.State().ToMove != live.Ayse.Name {
		copied.HandOver()
		s.Computer()
	}
	live.Ayse.Get(copied.Path + "/hint").Is(http.StatusOK)
	for game, err := range record.Read(strings.NewReader(live.Ayse.Get(copied.Path + "/record").Body)) {
		sitetest.Equal(t, "error", err, nil)
		_, held := game.Start.Pair()
		live.Pick(6, int(held))
		for _, turn := range game.Turns {
			live.Play(turn.String())
		}
	}
	live.Ayse.Get(copied.Path + "/hint").Is(http.StatusForbidden).Says("which you are still playing")
}

func TestOnlyThePositionsThatAGameInPlaySharesAreWithheld(t *testing.T) {
	s := sitetest.New(t)
	over := s.Playing().Rush(20)
	turns, ayse := over.Do(over.Baris, "resign").State().Turns, over.Ayse
	s.Review()
	withheld := func(replay string) (plies []int) {
		for ply := 1; ply <= 14; ply++ {
			if ayse.Get(fmt.Sprint(replay, ply)).Find("#turn-card .withheld").Length() > 0 {
				plies = append(plies, ply)
			}
		}
		return plies
	}
	live := sitetest.Seat(ayse, over.Baris).Pick(5, 3).Play(turns[:3]...)
	sitetest.Equal(t, "for a shared opening", fmt.Sprint(withheld(over.Path+"/replay/")), "[]")
	ayse.Get("/analysis").Follow()

	p := sitetest.Must(engine.ParsePosition(live.Play(turns[3:13]...).State().Position))
	copied := strings.TrimSuffix(
		ayse.Post("/imports", "record", ayse.Get(live.Path+"/record").Body+p.AppendTurns(nil)[0].String()).
			Follow().
			Attribute("#first", "href"),
		"0",
	)
	s.Review()
	sitetest.Equal(t, "of a copy with another last turn", fmt.Sprint(withheld(copied)), "[5 6 7 8 9 10 11 12 13 14]")
	ayse.Get(over.Path + "/replay/20").Says("Winning chances:")
	ayse.Get(over.Path + "/replay/0").Says("until your game with baris is over")
	ayse.Post("/imports", "record", ayse.Get("/history/records").Body).Is(http.StatusSeeOther)
}

func analyse(u sitetest.User, position string) sitetest.Reply {
	u.Site.T.Helper()
	return u.Get(u.Get("/analysis?position=" + url.QueryEscape(position)).Location())
}

func TestNobodyGetsHelpWithARatedOrTournamentGameFromItsTwelfthTurn(t *testing.T) {
	for kind, begin := range map[string]func(*sitetest.Site) sitetest.Game{
		"rated": func(s *sitetest.Site) sitetest.Game { return sitetest.Rated(s.SignUp("ayse"), s.SignUp("baris")) },
		"tournament": func(s *sitetest.Site) sitetest.Game {
			return sitetest.Organise(s.Field(3), "rated", "off").Start().Game(0, 1)
		},
	} {
		t.Run(kind, func(t *testing.T) {
			s := sitetest.New(t)
			g, visitor := begin(s).Counted(), s.Visitor()
			earlier := g.State().Position
			analyse(visitor, earlier).Is(http.StatusOK)
			present := sitetest.Must(engine.ParsePosition(g.Rush(1).State().Position))
			turn := g.Legal()[0]
			for _, asker := range []sitetest.User{visitor, s.SignUp("robo").Bot()} {
				for _, position := range []engine.Position{present, present.Play(turn)} {
					refused := analyse(asker, position.String()).Is(http.StatusForbidden).Says("helps nobody")
					sitetest.Equal(t, "advice", refused.Find("#options, .advice, .withheld a").Length(), 0)
					sitetest.Equal(t, "the game's ID", strings.Contains(refused.Body, g.ID), false)
					refused.Omits(g.Ayse.Name).Omits(g.Baris.Name)
				}
			}
			board := visitor.Get("/analysis?position=" + url.QueryEscape(present.String())).Location()
			sitetest.Equal(t, "for a program", visitor.With("Accept", "application/json").Get(board).Code(), "403 guarded")
			analyse(visitor, earlier).Is(http.StatusOK)
			sitetest.Equal(t, "its player's link", analyse(g.Ayse, present.String()).Attribute(".withheld a", "href"), g.Path)

			notes := fmt.Sprintf("[Position %q] %v", present, turn)
			copied := strings.TrimSuffix(visitor.Post("/imports", "record", notes).Follow().Attribute("#first", "href"), "0")
			s.Review()
			visitor.Get(copied + "1?show=answer").Says("1 turn is not reviewed for now").Omits("Winning chances:")
			visitor.Get(copied + "1/retry?show=answer").Is(http.StatusForbidden).Says("helps nobody")

			g.Rush(1)
			visitor.Get(copied + "1").Says("Winning chances:")
			analyse(visitor, g.Do(g.Baris, "resign").State().Position).Is(http.StatusOK)
		})
	}
}

func TestAFriendlyGameIsNotGuardedAndABotMayAskAboutItsOwn(t *testing.T) {
	s := sitetest.New(t)
	friendly := s.Picking().Counted().Rush(2)
	analyse(s.Visitor(), friendly.State().Position).Is(http.StatusOK)
	g := sitetest.Rated(s.SignUp("robo").Bot(), s.SignUp("can")).Counted().Rush(2)
	analyse(s.Visitor(), g.State().Position).Is(http.StatusForbidden)
	analyse(g.Ayse, g.State().Position).Is(http.StatusOK)
	g.Ayse.Get(g.Path + "/hint").Is(http.StatusOK)
}
