package match

import (
	"errors"
	"testing"
)

func refused(t *testing.T, m Match, by Seat, action Action, want error) {
	t.Helper()
	if _, err := m.Apply(by, action, neverSeen); !errors.Is(err, want) {
		t.Errorf("%T gives %v, want %v", action, err, want)
	}
}

func anyTurn(t *testing.T, m Match) Match {
	t.Helper()
	return must(t, m, m.ToMove(), Play{Turn: m.Position.AppendTurns(nil)[0].String(), Ply: m.Ply})
}

func TestADrawIsAgreedByAcceptingOrByOfferingBack(t *testing.T) {
	before := picked(t, 5, 3)
	offered := must(t, must(t, before, Challenger, OfferDraw{}), Challenger, OfferDraw{})
	if offered.Over() || offered.Rev != before.Rev {
		t.Errorf("offering, twice, gives %+v", offered)
	}
	refused(t, offered, Challenger, AcceptDraw{}, ErrNoDrawOffer)
	refused(t, offered, Accepter, AcceptDraw{Rev: new(before.Rev - 1)}, ErrStale)
	for _, answer := range []Action{AcceptDraw{}, OfferDraw{}} {
		if m := must(t, offered, Accepter, answer); m.Reason != Agreement || m.Rev != before.Rev+1 {
			t.Errorf("%T gives %+v", answer, m)
		}
	}
}

func TestAnOfferOutlastsItsMakersTurnButNotTheOpponents(t *testing.T) {
	m := anyTurn(t, must(t, picked(t, 5, 3), Challenger, OfferDraw{}))
	if must(t, m, Accepter, AcceptDraw{}).Reason != Agreement {
		t.Error("the offer is gone")
	}
	refused(t, anyTurn(t, m), Accepter, AcceptDraw{}, ErrNoDrawOffer)
}

func TestOffersCannotPester(t *testing.T) {
	refused(t, New(), Challenger, OfferDraw{}, ErrDrawTooSoon)
	m := must(t, must(t, picked(t, 5, 3), Challenger, OfferDraw{}), Accepter, DeclineDraw{})
	for range offerPause {
		refused(t, m, Challenger, OfferDraw{}, ErrDrawTooSoon)
		m = anyTurn(t, m)
	}
	must(t, m, Challenger, OfferDraw{})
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
