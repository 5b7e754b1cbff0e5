package policy

import (
	"cmp"
	"math"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// These errors say why the answer to a challenge can be refused.
var (
	ErrOwnChallenge     = problem.New(problem.Conflict, "own_challenge", "you cannot answer your own challenge")
	ErrNotYourChallenge = problem.New(problem.Forbidden, "not_your_challenge", "this challenge is someone else's")
)

// RatingReach is how far apart the lobby lets two ratings be when it pairs them.
const RatingReach = 400

// MayAccept says why a player cannot take a challenge, if they cannot.
func MayAccept(c model.Challenge, by account.ID) error {
	switch {
	case c.Challenger.ID == by:
		return ErrOwnChallenge
	case c.Status != model.Open || c.Unattended:
		return model.ErrChallengeClosed
	case c.Opponent.ID != 0 && c.Opponent.ID != by:
		return ErrNotYourChallenge
	default:
		return nil
	}
}

// Candidates puts the listed challenges that a seeker may be paired with in order: the nearest
// rating first, and then the longest waiting. own is the seeker's own challenge, if one is listed.
func Candidates(
	listed []model.Challenge, seeker account.ID, rating float64,
) (others []model.Challenge, own model.ChallengeID) {
	gap := func(c model.Challenge) float64 { return math.Abs(c.Challenger.Rating.Points - rating) }
	for _, c := range listed {
		if c.Challenger.ID == seeker {
			own = c.ID
		} else if gap(c) <= RatingReach {
			others = append(others, c)
		}
	}
	slices.SortFunc(others, func(a, b model.Challenge) int {
		return cmp.Or(cmp.Compare(gap(a), gap(b)), a.Expires.Compare(b.Expires))
	})
	return others, own
}

// LiveCandidates is like Candidates, but for live seeks. It keeps them oldest first and ignores ratings, since any
// opponent who is waiting now is better than none. With anyClock, if no seek has the seeker's own terms, it also offers
// unrated single games with a usual clock. A seek at odds is never offered, since odds are for a player to choose.
func LiveCandidates(
	seeks []model.Challenge, seeker account.ID, rating float64, terms game.Terms, anyClock bool,
) []model.Challenge {
	var same, near []model.Challenge
	for _, c := range seeks {
		switch {
		case c.Challenger.ID == seeker || c.Odds.Size != 0 || c.FromPosition():
		case c.Terms == terms:
			same = append(same, c)
		case anyClock && !c.Rated && c.Points == 0 && slices.Contains(game.UsualTimeControls(), c.Control):
			near = append(near, c)
		}
	}
	slices.SortStableFunc(same, func(a, b model.Challenge) int {
		return cmp.Compare(math.Abs(a.Challenger.Rating.Points-rating), math.Abs(b.Challenger.Rating.Points-rating))
	})
	return append(same, near...)
}
