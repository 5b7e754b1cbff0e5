package game

import "zarsiztavla/engine/problem"

// offerPause is how many plies must pass before a player may make the same offer again.
const offerPause = 10

// These errors refuse an offer, or the answer to one.
var (
	ErrOfferTooSoon = problem.New(problem.Conflict, "too_soon",
		"an offer can be made once there is a turn to judge, and then once in five turns")
	ErrNoOffer = problem.New(problem.Conflict, "no_offer", "no such offer stands")
)

// Proposal is something that takes both players' consent.
type Proposal uint8

// These are the proposals. A Takeback undoes its maker's last turn, and any answer to it.
const (
	Draw Proposal = iota
	Takeback
)

// Proposals lists them all.
func Proposals() [2]Proposal { return [2]Proposal{Draw, Takeback} }

func (p Proposal) String() string { return [...]string{"draw", "takeback"}[p] }

// Offer is one player's latest offer of one Proposal.
type Offer struct {
	// Open is true until the opponent answers, or plays a turn instead.
	Open bool
	// Next is the ply from which the player may offer again.
	Next int
}

// age is how many turns have been played since the offer.
func (o Offer) age(ply int) int { return ply - (o.Next - offerPause) }

// MayOffer reports whether a seat may make an offer now.
func (s State) MayOffer(seat Seat, what Proposal) bool {
	offer := s.Offers[seat][what]
	return s.Playing() && !offer.Open && s.Ply >= offer.Next && (what == Draw || s.lastTurnOf(seat) >= 0)
}

// Awaits reports whether a seat has a turn to play, or an offer to answer.
func (s State) Awaits(seat Seat) bool {
	theirs := s.Offers[seat.Other()]
	return s.Playing() && (s.ToMove() == seat || theirs[Draw].Open || theirs[Takeback].Open)
}

// lastTurnOf is the ply at which a seat last moved, or negative if it has not.
func (s State) lastTurnOf(seat Seat) int {
	if seat == s.ToMove() {
		return s.Ply - 2
	}
	return s.Ply - 1
}

// Propose makes an offer, or agrees to a draw that the opponent has just offered.
// A repeat changes nothing.
type Propose struct {
	What Proposal
	// Rev, if set, is the revision that the player was looking at.
	Rev *int
}

func (a Propose) apply(c *change, by Seat) error {
	switch {
	case c.stale(a.Rev):
		return ErrStale
	case a.What == Draw && c.Offers[by.Other()][Draw].Open:
		return Accept(a).apply(c, by)
	case c.MayOffer(by, a.What):
		c.Offers[by][a.What] = Offer{Open: true, Next: c.Ply + offerPause}
	case !c.Offers[by][a.What].Open:
		return ErrOfferTooSoon
	}
	return nil
}

// Accept agrees to the opponent's offer.
type Accept Propose

func (a Accept) apply(c *change, by Seat) error {
	if c.stale(a.Rev) {
		return ErrStale
	}
	if err := Decline(a).apply(c, by); err != nil {
		return err
	}
	if a.What == Takeback {
		return c.takeBack(by.Other())
	}
	c.end(Agreement, 0)
	return nil
}

// Decline turns down the opponent's offer. It ignores Rev, since declining is harmless at any revision.
type Decline Propose

func (a Decline) apply(c *change, by Seat) error {
	if !c.Offers[by.Other()][a.What].Open {
		return ErrNoOffer
	}
	c.Offers[by.Other()][a.What].Open = false
	return nil
}

// takeBack returns the game to the position before the asker's last turn.
func (c *change) takeBack(asker Seat) error {
	c.Offers[asker][Takeback].Next = 0 // a takeback that was granted may be asked for again at once
	return c.rewind(c.lastTurnOf(asker))
}

// rewind returns the game to an earlier ply, and drops all offers and orders.
func (c *change) rewind(ply int) (err error) {
	c.Ply, c.Rev, c.Orders = ply, c.Rev+1, [2]Orders{}
	c.Help, c.ByHabit = c.Help|TookBack, 0
	c.Coach.hush()
	c.Coach.Turned, c.Coach.Bleak = min(c.Coach.Turned, ply), 0
	for _, seat := range Seats() {
		for _, what := range Proposals() {
			c.Offers[seat][what].Open = false
		}
	}
	if c.Position, err = c.past.At(c.Ply); err != nil {
		return err
	}
	if c.LastOff > c.Ply {
		if c.LastOff, err = c.findLastOff(); err != nil {
			return err
		}
	}
	before, err := c.past.Occurrences(c.Position, c.Ply)
	if err != nil {
		return err
	}
	c.Repeated = before > 0
	return nil
}

// findLastOff finds, by binary search, the first ply at which as many checkers were off as now.
func (c *change) findLastOff() (int, error) {
	low, high := 0, c.Ply
	for low < high {
		middle := (low + high) / 2
		p, err := c.past.At(middle)
		if err != nil {
			return 0, err
		}
		if p.BorneOff() == c.Position.BorneOff() {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low, nil
}
