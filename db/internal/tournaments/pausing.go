package tournaments

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
)

// ErrNoBreaks refuses a break to a tournament that is played by days.
var ErrNoBreaks = problem.New(problem.Conflict, "no_breaks", "only a live tournament has breaks between its rounds")

// PauseTournament keeps any round from beginning. Games in play go on. A repeat changes nothing.
func (s Store) PauseTournament(ctx context.Context, id model.TournamentID, by account.ID) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx, e *stored) error {
		if e.Stage != model.Playing {
			return ErrNotBegun
		}
		if e.Paused {
			return nil
		}
		e.Paused = true
		if err := e.stopCountdown(ctx, t); err != nil {
			return err
		}
		if err := e.retire(ctx, t, model.Resumed); err != nil {
			return err
		}
		return t.Tell(ctx, e.competitionID(), model.Paused, 0, e.concerned(t)...)
	})
}

// ResumeTournament undoes PauseTournament. A repeat changes nothing.
func (s Store) ResumeTournament(ctx context.Context, id model.TournamentID, by account.ID) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx, e *stored) error {
		if e.Stage != model.Playing {
			return ErrNotBegun
		}
		return e.resume(ctx, t)
	})
}

// resume ends a pause, if there is one. A live round that was waiting has had its break, and follows a short countdown.
func (e *stored) resume(ctx context.Context, t *store.Tx) error {
	if !e.Paused {
		return nil
	}
	e.Paused = false
	if e.Terms.IsLive() && e.Play.InPlay() == 0 {
		e.Due = t.Time().Add(min(e.Break, model.UsualBreak))
	}
	if err := e.retire(ctx, t, model.Paused); err != nil {
		return err
	}
	return t.Tell(ctx, e.competitionID(), model.Resumed, 0, e.concerned(t)...)
}

// SetBreak chooses the time between a live tournament's rounds. A break that is running begins again at that length.
func (s Store) SetBreak(ctx context.Context, id model.TournamentID, by account.ID, length time.Duration) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx, e *stored) error {
		if !e.Terms.IsLive() {
			return ErrNoBreaks
		}
		if err := checkBreak(length); err != nil || length == e.Break {
			return err
		}
		e.Break = length
		if e.Stage == model.Playing && len(e.Play.Rounds) > 0 {
			if err := e.stopCountdown(ctx, t); err != nil {
				return err
			}
		}
		return t.Tell(ctx, e.competitionID(), model.BreakSet, 0, e.concerned(t)...)
	})
}

// stopCountdown calls off a break, or a wait for busy players. The next round gets both afresh.
func (e *stored) stopCountdown(ctx context.Context, t *store.Tx) error {
	e.Due = time.Time{}
	return t.ReleaseRound(ctx, e.ID)
}
