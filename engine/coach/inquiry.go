package coach

import (
	"context"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

// inquiry compares a played turn with the best while some deeds are forbidden, with one share of the effort. The
// solver knows of no ban, so no search here uses it.
type inquiry struct {
	coach        *Coach
	part         share
	game         []engine.Position
	played, best engine.Turn
	// free has the two turns' scores with nothing forbidden.
	free scores
	// loss is the verdict's, or that between the free scores if it is more.
	loss float64
}

// scores holds the mover's expected score after the played turn, and after the best.
type scores struct{ played, best float64 }

// slip is how far apart the two lie in log-odds, which a ban that helps one player in both lines hardly changes.
func (s scores) slip() float64 {
	return review.Verdict{After: s.played, Loss: s.best - s.played}.Slip()
}

func (c *Coach) inquire(
	ctx context.Context, game []engine.Position, e review.Explanation, loss float64, part share,
) (q inquiry, err error) {
	q = inquiry{coach: c, part: part, game: game, played: e.Line[0], best: e.BestLine[0]}
	q.free, err = q.scoresWithout(ctx, suspect{})
	q.loss = max(loss, q.free.best-q.free.played)
	return q, err
}

// givenBack returns the part of the loss that forbidding the suspect gives back. That is what the played turn gains if
// the opponent may not do their deed, and what the best turn loses if the mover may not do their own.
func (q inquiry) givenBack(ctx context.Context, s suspect) (part float64, err error) {
	allowed, missed := s.split()
	banned := q.free
	if len(allowed.causes) > 0 {
		if banned.played, err = q.score(ctx, q.played, allowed); err != nil {
			return 0, err
		}
	}
	if len(missed.causes) > 0 {
		if banned.best, err = q.score(ctx, q.best, missed); err != nil {
			return 0, err
		}
	}
	return (banned.played - q.free.played + q.free.best - banned.best) / q.loss, nil
}

// evens reports whether the same ban after both turns takes away half of the difference between them. Otherwise the
// deed is just worth having, whichever turn is played.
func (q inquiry) evens(ctx context.Context, s suspect) (bool, error) {
	banned, err := q.scoresWithout(ctx, s)
	return q.free.slip() > 0 && banned.slip() <= q.free.slip()/2, err
}

// proves reports whether the suspect passes both tests.
func (q inquiry) proves(ctx context.Context, s suspect) (bool, error) {
	if part, err := q.givenBack(ctx, s); err != nil || part < enough {
		return false, err
	}
	return q.evens(ctx, s)
}

func (q inquiry) scoresWithout(ctx context.Context, s suspect) (both scores, err error) {
	if both.played, err = q.score(ctx, q.played, s); err != nil {
		return both, err
	}
	both.best, err = q.score(ctx, q.best, s)
	return both, err
}

// score is the mover's after a turn, while the suspect is forbidden. If it forbids that very turn, the best that it
// allows is played instead.
func (q inquiry) score(ctx context.Context, turn engine.Turn, s suspect) (float64, error) {
	if s.forbids(0, q.game[len(q.game)-1], turn) {
		other, err := q.search(ctx, q.game, s.ban(0))
		if err != nil {
			return 0, err
		}
		turn = other.Turn
	}
	if final, over := q.coach.ending(q.game, turn); over {
		return final.Expected, nil
	}
	reply, err := q.search(ctx, playedOn(q.game, turn), s.ban(1))
	return 1 - reply.Steady, err
}

func (q inquiry) search(ctx context.Context, game []engine.Position, ban search.Ban) (search.Result, error) {
	q.coach.searcher.Forget()
	effort := q.coach.effort
	return q.coach.searcher.Best(ctx, game, search.Limits{Nodes: q.part.of(effort.Nodes), Stakes: effort.Stakes, Ban: ban})
}
