package tournaments

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
	"zarsiztavla/engine/tournament"
)

const (
	// maxOrganised is how many unfinished tournaments a player may have made.
	maxOrganised = 20
	// horizon is how far off a start or a last day may be.
	horizon = 366 * game.Day
)

// Why an organiser can be refused.
var (
	ErrTerms = problem.New(problem.Invalid, "tournament_terms",
		"a tournament has Tournament rules, and days for each turn or a live clock")
	ErrDate = problem.New(problem.Invalid, "tournament_date",
		"a start or a last day lies ahead, by at most a year")
	ErrLastDay          = problem.New(problem.Invalid, "last_day", "the last day must end after the start")
	ErrTooManyOrganised = problem.New(problem.Invalid, "too_many_organised",
		"you can organise at most 20 unfinished tournaments")
	ErrNotOrganiser = problem.New(problem.Forbidden, "not_organiser",
		"only the organiser, or an admin of its club, can do that")
	ErrTooFew     = problem.New(problem.Conflict, "too_few_players", "a tournament needs at least two players")
	ErrNotEntered = problem.New(problem.Conflict, "not_entered", "the tournament has no player of that name")
	ErrBegun      = problem.New(problem.Conflict, "tournament_begun", "the tournament has begun")
	ErrOver       = problem.New(problem.Conflict, "tournament_over", "the tournament is over")
)

// checkDate refuses a date that is past or too far off. The zero date, which means none, is allowed.
func checkDate(date, now time.Time) error {
	if !date.IsZero() && (!date.After(now) || date.Sub(now) > horizon) {
		return ErrDate
	}
	return nil
}

// AddTournament opens a tournament for players to join.
func (s Store) AddTournament(ctx context.Context, by account.ID, setup model.TournamentSetup) (model.TournamentID, error) {
	name, err := model.NewTitle(setup.Name)
	if err != nil {
		return "", err
	}
	plan, err := setup.Checked()
	if err != nil {
		return "", err
	}
	terms, id := setup.Terms, model.TournamentID(store.NewID())
	if err := checkDate(setup.Due, s.db.Now()); err != nil {
		return "", err
	}
	if terms.Ruleset != engine.Tournament || terms.IsLive() == (terms.Days != 0) {
		return "", ErrTerms
	}
	if terms.IsLive() && plan.Format == tournament.RoundRobin {
		plan.AtOnce = 1
	}
	return id, s.write(ctx, func(ctx context.Context, t *store.Tx) error {
		if err := players.CheckVoice(ctx, t, by); err != nil {
			return err
		}
		own, err := t.UnfinishedOrganised(ctx, by)
		if err != nil {
			return err
		}
		if len(own) >= maxOrganised {
			return ErrTooManyOrganised
		}
		private, err := checkHost(ctx, t, setup.Club, by)
		if err != nil {
			return err
		}
		if err := t.AddTournament(ctx, query.AddTournamentParams{
			ID: id, Title: name, OrganiserID: by, ClubID: setup.Club, Format: plan.Format, Twice: plan.Twice, AtOnce: plan.AtOnce, SwissRounds: plan.SwissRounds,
			Days: terms.Days, Rated: terms.Rated, Points: terms.Points, Base: terms.Control.Base, Increment: terms.Control.Increment,
			Bots: setup.Bots, Private: private, DueAt: store.MillisOf(setup.Due), CreatedAt: t.Now,
		}); err != nil {
			return err
		}
		return players.TellClub(ctx, t, setup.Club, by, game.CompetitionID(id), model.Announced)
	})
}

// checkHost refuses a club's tournament to anyone but its admins, and reports whether it is a private club's.
func checkHost(ctx context.Context, t *store.Tx, id model.ClubID, by account.ID) (private bool, _ error) {
	if id == "" {
		return false, nil
	}
	if err := players.CheckAdmin(ctx, t, id, by); err != nil {
		return false, err
	}
	home, err := t.ClubByID(ctx, id)
	return !home.Listed, err
}

// manage runs work on an unfinished tournament, if the player is its organiser or an admin of its club.
func (s Store) manage(ctx context.Context, id model.TournamentID, by account.ID, work func(context.Context, *store.Tx, *stored) error) error {
	return s.write(ctx, func(ctx context.Context, t *store.Tx) error {
		t.Actor = by
		return change(ctx, t, id, func(e *stored) error {
			role, err := players.RoleIn(ctx, t.Queries, e.Club, by)
			if err != nil {
				return err
			}
			switch {
			case !e.managedBy(by, role):
				return ErrNotOrganiser
			case e.Stage.Over():
				return ErrOver
			default:
				return work(ctx, t, e)
			}
		})
	})
}

// managedBy reports whether a player is the organiser and still in its club, if it has one, or else an admin there.
func (e *stored) managedBy(player account.ID, role model.ClubRole) bool {
	return role == model.Admin || e.Organiser.ID == player && (e.Club == "" || role.Inside())
}

// StartTournament makes the first round.
func (s Store) StartTournament(ctx context.Context, id model.TournamentID, by account.ID) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx, e *stored) error {
		switch {
		case e.Stage != model.Gathering:
			return ErrBegun
		case len(e.Entrants) < 2:
			return ErrTooFew
		default:
			return e.start(ctx, t)
		}
	})
}

// CancelTournament ends it with no winner, and its games in play with no result.
func (s Store) CancelTournament(ctx context.Context, id model.TournamentID, by account.ID) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx, e *stored) error { return e.cancel(ctx, t, model.CalledOff) })
}

// SetLastDay has a tournament end at a moment, with its games in play decided by the count. A zero one undoes that.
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

// RemoveEntrant is LeaveTournament at the organiser's word. The player cannot join again.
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
