package coach

import (
	"cmp"
	"context"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
)

// BenchmarkReasons shows what a change to one of these figures does.
const (
	// Each suspect is tried with siftingShare, and one that passes is tried again with provingShare.
	siftingShare, provingShare share = 3.0 / 8, 2
	// enough is the part of the loss that a reason must give back, and helpful what each of two deeds must on its own.
	enough, helpful = 1.0 / 2, 1.0 / 8
	// mostPaired is how many of the helpful deeds are tried in pairs.
	mostPaired = 4
	// mostProofs is how many suspects may be tried with provingShare.
	mostProofs = 4
)

// trial looks for the suspect that can be proved.
type trial struct {
	sifting, proving inquiry
	proofs           int
	// helpers are the deeds that have given back some of the loss.
	helpers []helper
}

type helper struct {
	review.Cause
	givenBack float64
}

// causes returns the deed, or else the two, that account for a turn's loss. It returns none if none is proved.
func (c *Coach) causes(
	ctx context.Context, game []engine.Position, e review.Explanation, loss float64,
) (_ []review.Cause, err error) {
	deeds := suspects(game[len(game)-1], e)
	if len(deeds) == 0 {
		return nil, nil
	}
	var t trial
	if t.sifting, err = c.inquire(ctx, game, e, loss, siftingShare); err != nil {
		return nil, err
	}
	if t.proving, err = c.inquire(ctx, game, e, loss, provingShare); err != nil {
		return nil, err
	}
	if found, err := t.first(ctx, singly(deeds)); err != nil || found != nil {
		return found, err
	}
	return t.first(ctx, t.pairs())
}

// singly makes suspects of each deed: forbidden until its turn, and then for one more turn of that player's.
func singly(deeds []review.Cause) (all []suspect) {
	for _, deed := range deeds {
		all = append(all, suspect{causes: []review.Cause{deed}})
		if deed.At <= lastElsewhere {
			all = append(all, suspect{causes: []review.Cause{deed}, patience: 2})
		}
	}
	return all
}

// first returns the causes of the first suspect that is proved.
func (t *trial) first(ctx context.Context, all []suspect) ([]review.Cause, error) {
	for _, s := range all {
		if t.proofs == mostProofs {
			break
		}
		if proved, err := t.try(ctx, s); err != nil {
			return nil, err
		} else if proved {
			return s.causes, nil
		}
	}
	return nil, nil
}

func (t *trial) try(ctx context.Context, s suspect) (proved bool, _ error) {
	part, err := t.sifting.givenBack(ctx, s)
	if err != nil {
		return false, err
	}
	if part >= helpful && len(s.causes) == 1 {
		t.helpers = append(t.helpers, helper{s.causes[0], part})
	}
	if part < enough {
		return false, nil
	}
	if evens, err := t.sifting.evens(ctx, s); err != nil || !evens {
		return false, err
	}
	t.proofs++
	return t.proving.proves(ctx, s)
}

// pairs makes suspects of each two of the most helpful deeds, with the earlier deed first.
func (t *trial) pairs() (all []suspect) {
	slices.SortStableFunc(t.helpers, func(a, b helper) int { return cmp.Compare(b.givenBack, a.givenBack) })
	var best []review.Cause
	for _, h := range t.helpers {
		same := func(c review.Cause) bool { return c.Deed == h.Deed && c.Allowed() == h.Allowed() }
		if len(best) < mostPaired && !slices.ContainsFunc(best, same) {
			best = append(best, h.Cause)
		}
	}
	for i, one := range best {
		for _, other := range best[:i] {
			both := []review.Cause{other, one}
			slices.SortStableFunc(both, func(a, b review.Cause) int { return cmp.Compare(a.At, b.At) })
			all = append(all, suspect{causes: both}, suspect{causes: both, patience: 2})
		}
	}
	return all
}
