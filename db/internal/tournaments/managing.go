package tournaments

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// managing is what an organiser does to a tournament.
type managing = func(context.Context, *store.Tx, *stored) error

// manage runs work on an unfinished tournament, if the player is its organiser or an admin of its club.
func (s Store) manage(ctx context.Context, id model.TournamentID, by account.ID, work managing) error {
	return s.manageEvenIfOver(ctx, id, by, func(ctx context.Context, t *store.Tx, e *stored) error {
		if e.Stage.Over() {
			return ErrOver
		}
		return work(ctx, t, e)
	})
}

func (s Store) manageEvenIfOver(ctx context.Context, id model.TournamentID, by account.ID, work managing) error {
	return s.write(ctx, func(ctx context.Context, t *store.Tx) error {
		t.Actor = by
		return change(ctx, t, id, func(e *stored) error {
			role, err := players.RoleIn(ctx, t.Queries, e.Club, by)
			if err != nil {
				return err
			}
			if !e.managedBy(by, role) {
				return ErrNotOrganiser
			}
			return work(ctx, t, e)
		})
	})
}

// managedBy reports whether a player is the organiser and still in its club, if it has one, or else an admin there.
func (e *stored) managedBy(player account.ID, role model.ClubRole) bool {
	return manages(player, role, e.Organiser.ID, e.Club)
}

func manages(player account.ID, role model.ClubRole, organiser account.ID, club model.ClubID) bool {
	return role == model.Admin || organiser == player && (club == "" || role.Inside())
}

// StartTournament makes the first round. With onlyHere, a live one is only for those who have checked in.
func (s Store) StartTournament(ctx context.Context, id model.TournamentID, by account.ID, onlyHere bool) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx, e *stored) error {
		switch {
		case e.Stage != model.Gathering:
			return ErrBegun
		case len(e.Entrants) < 2:
			return ErrTooFew
		case onlyHere && e.checksIn():
			return e.startWithThoseHere(ctx, t)
		default:
			return e.start(ctx, t)
		}
	})
}

// CancelTournament ends it with no winner, and its games in play with no result.
func (s Store) CancelTournament(ctx context.Context, id model.TournamentID, by account.ID) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx, e *stored) error {
		return e.cancel(ctx, t, model.CalledOff)
	})
}

// SetLastDay sets the time at which a tournament ends. Any games still in play are then decided by the count. The zero
// time removes the limit.
func (s Store) SetLastDay(ctx context.Context, id model.TournamentID, by account.ID, ends time.Time) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx, e *stored) error {
		if err := checkDate(ends, t.Time()); err != nil || ends.Equal(e.Deadline) {
			return err
		}
		news, untrue := model.LastDaySet, model.LastDayLifted
		if ends.IsZero() {
			news, untrue = untrue, news
		} else if !ends.After(e.Due) {
			return ErrLastDay
		}
		e.Deadline = ends
		if err := e.retire(ctx, t, untrue); err != nil {
			return err
		}
		return t.Tell(ctx, e.competitionID(), news, 0, e.concerned(t)...)
	})
}

// RemoveEntrant lets the organiser take a player out of a tournament, as LeaveTournament would. The player cannot join
// again.
func (s Store) RemoveEntrant(ctx context.Context, id model.TournamentID, by account.ID, name account.Key) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx, e *stored) error {
		player, err := t.PlayerByKey(ctx, name)
		if err != nil {
			return store.OrMissing(err, ErrNotEntered)
		}
		if e.entries[player.ID] != model.Entered {
			return ErrNotEntered
		}
		if player.ID == by { // An organiser can remove themselves.
			return e.remove(ctx, t, player.ID, games.Voluntary)
		}
		return e.remove(ctx, t, player.ID, games.Forced)
	})
}
