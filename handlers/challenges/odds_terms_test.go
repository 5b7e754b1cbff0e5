package challenges_test

import (
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

func TestOddsThatCannotBePlayedAreRefusedWithTheirCause(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	program := ayse.With("Accept", "application/json")
	for want, fields := range map[string][]string{
		"422 odds": {"odds", "5"}, "422 giver": {"odds", "2", "giver", "you"},
	} {
		sitetest.Equal(t, "with a person", program.Post("/challenges", fields...).Code(), want)
		sitetest.Equal(t, "with the computer", program.Post("/challenges", append(fields, "bot", "1")...).Code(), want)
	}
	ayse.Post("/challenges", "odds", "1", "rated", "on").Is(422).Says("A game at odds cannot be rated")
	ayse.Post("/challenges", "odds", "1", "rated", "on", "bot", "1").Is(422)
	sitetest.Equal(t, "a seek", program.Post("/lobby/seek", "odds", "1").Code(), "422 not_offered")
	ayse.Get("/api/challenges").Says(`"outgoing":[]`)

	even := sitetest.Rated(ayse, s.SignUp("baris"), "odds", "0", "giver", "them")
	ayse.Get("/api" + even.Path).Says(`"odds":null`)
	ayse.Get(even.Path + "/record").Omits("Odds")
}

func TestTheGiverKeepsToTheOddsThroughATakebackAndAMatch(t *testing.T) {
	g := sitetest.New(t).Match("3", "odds", "2", "giver", "them")
	program := g.Baris.With("Accept", "application/json")
	sitetest.Equal(t, "a low pick", program.Post(g.Path+"/pick", "number", "2").Code(), "422 illegal")
	g.Pick(5, 3).Play("13: 8/5 6/5")
	refuse := func() {
		t.Helper()
		g.Turn(g.Baris, 1, "21: 13/11 6/5").Is(http.StatusUnprocessableEntity).Says("given up as odds")
	}
	refuse()
	g.Play("61: 13/7 8/7").Do(g.Baris, "offer-takeback").Do(g.Ayse, "accept-takeback")
	refuse()
	g.Leave(g.Ayse, "41: 13/9 24/23", "24: 8/4 6/4").Play("41: 13/9 24/23")
	sitetest.Equal(t, "the plan was followed", g.State().Ply, 3)
	g.Baris.Post(g.Path + "/resign").Location()

	next := g.Latest()
	sitetest.Equal(t, "in the next game", next.Given(), "baris 2")
	next.Pick(1, 6)
	records := g.Ayse.Get("/matches/" + g.State().Match.ID + "/records").Body
	first, second := strings.Index(records, `[Odds "Second 2"]`), strings.Index(records, `[Odds "First 2"]`)
	sitetest.Equal(t, "both records name the giver", 0 < first && first < second, true)
}

func TestTheSamePlayerGivesTheOddsWhoeverOffersTheRematch(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "odds", "3")
	for range 2 {
		// The game is drawn, so that no other step is proposed. The accepter offers, and so changes seats.
		g.Pick(6, 5).Play("65: 24/13").Do(g.Baris, "offer-draw").Do(g.Ayse, "accept-draw").Do(g.Baris, "rematch")
		g.Ayse.Get("/api/challenges").Says(`"odds":{"giver":"ayse","numbers":[4,5,6]}`)
		begun := g.Ayse.Post(g.Path + "/rematch").Location()
		g = sitetest.Game{Ayse: g.Baris, Baris: g.Ayse, ID: path.Base(begun), Path: begun}
		sitetest.Equal(t, "the rematch", g.State().Status+" "+g.Given(), "picking ayse 3")
	}
}

func TestAListedChallengeAtOddsIsTakenOnlyByChoice(t *testing.T) {
	for _, pace := range [][]string{{"days", "3"}, {"clock", "600+5"}} {
		t.Run(pace[0], func(t *testing.T) {
			s := sitetest.New(t)
			ayse, baris, can := s.SignUp("ayse"), s.SignUp("baris"), s.SignUp("can")
			terms := slices.Concat(pace, []string{"listed", "on", "odds", "2", "giver", "them"})
			listed, alike := ayse.Post("/challenges", terms...).Location(), can.Post("/challenges", terms...).Location()
			if pace[0] == "clock" {
				can.Post(alike + "/wait").Is(http.StatusNoContent)
			}
			sought := baris.Post("/lobby/seek", append(pace, "any", "on")...).Location()
			sitetest.Equal(t, "the seek waits", path.Dir(sought), "/challenges")
			s.Pass(time.Second)
			baris.Get("/api/challenges").Says(`"odds":{"giver":null,"numbers":[3,4,5,6]}`)
			taken := sitetest.Game{Ayse: ayse, Path: baris.Post(listed + "/accept").Location()}
			sitetest.Equal(t, "once accepted", taken.Given(), "baris 2")
		})
	}
}

func TestAGuestTakesALinkAtOddsAndTwoAtOneDevicePlayAtOdds(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	link := ayse.Post("/challenges", "odds", "4", "giver", "them").Location()
	g := sitetest.Game{Ayse: ayse, Path: s.Visitor().Post(link+"/accept", "nickname", "Dede").Location()}
	sitetest.Equal(t, "by a link", g.Given(), "Dede (guest) 4")

	u := s.Visitor()
	u.Post("/local/-/pick", "odds", "2", "number", "2").Is(http.StatusUnprocessableEntity).Says("given up as odds")
	u.Post("/local/-.v1-gives2/pick", "locked", "5", "number", "1").LeadsTo("/local/51-.v1-gives2")
	u.Post("/local/51-.v1-gives2/turn", "ply", "0", "turn", "21: 13/11 6/5").Is(http.StatusUnprocessableEntity)
	u.Get("/local/51-.v1-gives2/record").Says(`[Odds "First 2"]`)
	u.Get("/local/15-.v1-gives2").Is(http.StatusNotFound)
}

func TestAListedLiveChallengeAtOddsThatHasLapsedIsListedAgain(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	lapsed := ayse.Post("/challenges", "clock", "180+3", "listed", "on", "odds", "2", "giver", "them").Location()
	pastime := ayse.Post("/challenges", "bot", "1").Location()
	for _, button := range [][2]string{{lapsed, "main"}, {pastime, "#seek-lapsed"}} {
		s.Wait(time.Minute)
		again := press(ayse, button[0], button[1]).Location()
		ayse.Get(again).Says("they play without 1 and 2")
		ayse.Post(again + "/wait").Is(http.StatusNoContent)
	}
}

func TestALinksPictureSaysWhoGivesOdds(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	pictures := map[string]bool{}
	for _, odds := range [][]string{{}, {"odds", "2"}, {"odds", "2", "giver", "them"}} {
		link := ayse.Post("/challenges", odds...).Location()
		for _, page := range []string{link, resigned(sitetest.Seat(ayse, baris, odds...), baris).Path} {
			pictures[s.Visitor().Get(page+"/preview.png").Is(http.StatusOK).Body] = true
		}
	}
	sitetest.Equal(t, "different pictures", len(pictures), 6)
}
