package game

import (
	"errors"
	"testing"

	"zarsiztavla/engine"
)

func refused(t *testing.T, g Game, by Seat, action Action, want error) {
	t.Helper()
	if _, err := g.Apply(by, action, seen(0), noon); !errors.Is(err, want) {
		t.Errorf("%T gives %v, want %v", action, err, want)
	}
}

func anyTurn(t *testing.T, g Game) Game {
	t.Helper()
	return must(t, g, g.ToMove(), Play{Turn: g.Position.AppendTurns(nil)[0].String(), Ply: g.Ply})
}

func TestADrawIsAgreedByAcceptingOrByOfferingBack(t *testing.T) {
	before := picked(t, 5, 3)
	offered := must(t, must(t, before, Challenger, Propose{}), Challenger, Propose{})
	if offered.Over() || offered.Rev != before.Rev {
		t.Errorf("offering, twice, gives %+v", offered)
	}
	refused(t, offered, Challenger, Accept{}, ErrNoOffer)
	refused(t, offered, Accepter, Accept{Rev: new(before.Rev - 1)}, ErrStale)
	for _, answer := range []Action{Accept{}, Propose{}} {
		if g := must(t, offered, Accepter, answer); g.Reason != Agreement || g.Rev != before.Rev+1 {
			t.Errorf("%T gives %+v", answer, g)
		}
	}
}

func TestAnOfferOutlastsItsMakersTurnButNotTheOpponents(t *testing.T) {
	g := anyTurn(t, must(t, picked(t, 5, 3), Challenger, Propose{}))
	if must(t, g, Accepter, Accept{}).Reason != Agreement {
		t.Error("the offer is gone")
	}
	refused(t, anyTurn(t, g), Accepter, Accept{}, ErrNoOffer)
}

func TestOffersCannotPester(t *testing.T) {
	refused(t, New(), Challenger, Propose{}, ErrOfferTooSoon)
	g := must(t, must(t, picked(t, 5, 3), Challenger, Propose{}), Accepter, Decline{})
	for range offerPause {
		refused(t, g, Challenger, Propose{}, ErrOfferTooSoon)
		g = anyTurn(t, g)
	}
	must(t, g, Challenger, Propose{})
}

func TestPreparedPicksAreLockedInBothRoundsAndNeverShownEarly(t *testing.T) {
	g := New().Prepared(4, 2)
	if v := g.SeenBy(Challenger); !v.Locked[Accepter] || v.OwnPick != 0 {
		t.Errorf("the challenger sees %+v", v)
	}
	got := must(t, g, Challenger, Pick{Number: 6})
	if got.Position.String() != "4HPwATDgc/ABMA:64" || got.AfterTie != (Picks{}) {
		t.Errorf("with no tie: %+v", got)
	}
	tied := must(t, g, Challenger, Pick{Number: 4})
	got = must(t, tied, Challenger, Pick{Number: 2})
	if got.Position.String() != "4HPwATDgc/ABMA:42" || got.First != Accepter {
		t.Errorf("after two ties: %+v", got)
	}
}

func TestATakebackUndoesTheAskersLastTurnAndAnyAnswer(t *testing.T) {
	ask, grant := Propose{What: Takeback}, Accept{What: Takeback}
	for asker, ply := range map[Seat]int{Challenger: 2, Accepter: 1} {
		l := lineAfter(t, "53: 8/3 6/3", "15: 24/23 13/8", "61: 13/7 8/7")
		rev, want := l.Rev, l.past[ply]
		do(t, l, asker, ask)
		do(t, l, asker.Other(), grant)
		if l.Ply != ply || l.Position != want || l.ToMove() != asker || l.Rev != rev+1 || justRefused(l, asker, Takeback) {
			t.Errorf("for seat %d: %+v", asker, l.State)
		}
	}
}

func TestATakebackNeedsATurnLapsesWithTheNextAndCannotPester(t *testing.T) {
	ask := Propose{What: Takeback}
	g := anyTurn(t, picked(t, 5, 3))
	refused(t, g, Accepter, ask, ErrOfferTooSoon)
	g = anyTurn(t, must(t, g, Challenger, ask))
	refused(t, g, Accepter, Accept(ask), ErrNoOffer)
	refused(t, g, Challenger, ask, ErrOfferTooSoon)
}

// justRefused reports whether a seat's offer was made within the last two turns and has been turned down.
func justRefused(l *Line, seat Seat, what Proposal) bool {
	offer := l.Offers[seat][what]
	age := offer.age(l.Ply)
	return !offer.Open && offer.Next > 0 && age >= 0 && age <= 2
}

func lineAfter(t *testing.T, turns ...string) *Line {
	t.Helper()
	start, _ := engine.Start(5, 3)
	l := &Line{Game: From(start, Challenger)}
	for _, turn := range turns {
		do(t, l, l.ToMove(), Play{Turn: turn, Ply: l.Ply})
	}
	return l
}

func do(t *testing.T, l *Line, by Seat, action Action) {
	t.Helper()
	if err := l.Do(by, action); err != nil {
		t.Fatalf("%+v: %v", action, err)
	}
}
