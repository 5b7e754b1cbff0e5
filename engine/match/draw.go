package match

import "errors"

// offerPause is how many plies pass before a player may offer a draw again.
const offerPause = 10

// Why an offer, or the answer to one, can be refused.
var (
	ErrDrawTooSoon = errors.New("a draw can be offered once the game is under way, and then once in five turns")
	ErrNoDrawOffer = errors.New("no draw is on offer")
)

// Offer is one player's latest offer of a draw.
type Offer struct {
	// Open lasts until the opponent answers, or plays a turn instead.
	Open bool
	// Next is the ply from which the player may offer again.
	Next int
}

// MayOfferDraw reports whether a seat may offer a draw now.
func (s State) MayOfferDraw(seat Seat) bool {
	return s.Playing() && !s.DrawOffers[seat].Open && s.Ply >= s.DrawOffers[seat].Next
}

// JustRefused reports whether a seat's offer has been turned down, and was made at most a turn each ago.
func (s State) JustRefused(seat Seat) bool {
	offer := s.DrawOffers[seat]
	return !offer.Open && offer.Next > 0 && s.Ply <= offer.Next-offerPause+2
}

// OfferDraw offers a draw, or agrees to one that the opponent has just offered.
// A repeat changes nothing.
type OfferDraw struct{}

func (OfferDraw) apply(m Match, by Seat, past History) (Change, error) {
	switch {
	case m.DrawOffers[by.Other()].Open:
		return AcceptDraw{}.apply(m, by, past)
	case m.MayOfferDraw(by):
		m.DrawOffers[by] = Offer{Open: true, Next: m.Ply + offerPause}
	case !m.DrawOffers[by].Open:
		return Change{}, ErrDrawTooSoon
	}
	return Change{Match: m}, nil
}

// AcceptDraw agrees to the opponent's offer.
type AcceptDraw struct {
	// Rev, if set, names the moment at which the player judged the game.
	Rev *int
}

func (a AcceptDraw) apply(m Match, by Seat, past History) (Change, error) {
	if a.Rev != nil && *a.Rev != m.Rev {
		return Change{}, ErrStale
	}
	change, err := DeclineDraw{}.apply(m, by, past)
	change.Match.Reason = Agreement
	return change, err
}

// DeclineDraw turns down the opponent's offer.
type DeclineDraw struct{}

func (DeclineDraw) apply(m Match, by Seat, _ History) (Change, error) {
	if !m.DrawOffers[by.Other()].Open {
		return Change{}, ErrNoDrawOffer
	}
	m.DrawOffers[by.Other()].Open = false
	return Change{Match: m}, nil
}
