package game

import (
	"errors"
	"testing"

	"zarsiztavla/engine"
)

func refused(t *testing.T, m Game, by Seat, action Action, want error) {
	t.Helper()
	if _, err := m.Apply(by, action, seen(0), noon); !errors.Is(err, want) {
		t.Errorf("%T gives %v, want %v", action, err, want)
	}
}

func anyTurn(t *testing.T, m Game) Game {
	t.Helper()
	return must(t, m, m.ToMove(), Play{Turn: m.Position.AppendTurns(nil)[0].String(), Ply: m.Ply})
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
		if m := must(t, offered, Accepter, answer); m.Reason != Agreement || m.Rev != before.Rev+1 {
			t.Errorf("%T gives %+v", answer, m)
		}
	}
}

func TestAnOfferOutlastsItsMakersTurnButNotTheOpponents(t *testing.T) {
	m := anyTurn(t, must(t, picked(t, 5, 3), Challenger, Propose{}))
	if must(t, m, Accepter, Accept{}).Reason != Agreement {
		t.Error("the offer is gone")
	}
	refused(t, anyTurn(t, m), Accepter, Accept{}, ErrNoOffer)
}

func TestOffersCannotPester(t *testing.T) {
	refused(t, New(), Challenger, Propose{}, ErrOfferTooSoon)
	m := must(t, must(t, picked(t, 5, 3), Challenger, Propose{}), Accepter, Decline{})
	for range offerPause {
		refused(t, m, Challenger, Propose{}, ErrOfferTooSoon)
		m = anyTurn(t, m)
	}
	must(t, m, Challenger, Propose{})
}

func TestPreparedPicksAreLockedInBothRoundsAndNeverShownEarly(t *testing.T) {
	m := Prepared(4, 2)
	if v := m.SeenBy(Challenger); !v.Locked[Accepter] || v.OwnPick != 0 {
		t.Errorf("the challenger sees %+v", v)
	}
	if got := must(t, m, Challenger, Pick{Number: 6}); got.Position.String() != "4HPwATDgc/ABMA:64" || got.AfterTie != (Picks{}) {
		t.Errorf("with no tie: %+v", got)
	}
	tied := must(t, m, Challenger, Pick{Number: 4})
	if got := must(t, tied, Challenger, Pick{Number: 2}); got.Position.String() != "4HPwATDgc/ABMA:42" || got.First != Accepter {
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
		if l.Ply != ply || l.Position != want || l.ToMove() != asker || l.Rev != rev+1 || l.JustRefused(asker, Takeback) {
			t.Errorf("for seat %d: %+v", asker, l.State)
		}
	}
}

func TestATakebackNeedsATurnLapsesWithTheNextAndCannotPester(t *testing.T) {
	ask := Propose{What: Takeback}
	m := anyTurn(t, picked(t, 5, 3))
	refused(t, m, Accepter, ask, ErrOfferTooSoon)
	m = anyTurn(t, must(t, m, Challenger, ask))
	refused(t, m, Accepter, Accept(ask), ErrNoOffer)
	refused(t, m, Challenger, ask, ErrOfferTooSoon)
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
