package tournaments

import (
	"context"
	"time"

	"zarsiztavla/db/account"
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

// These errors say why an organiser can be refused.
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
func (s Store) AddTournament(
	ctx context.Context, by account.ID, setup model.TournamentSetup,
) (model.TournamentID, error) {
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
	if setup.AtOdds && (terms.Rated || setup.Club == "") {
		return "", ErrOdds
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
		err = t.AddTournament(ctx, query.AddTournamentParams{
			ID: id, Title: name, OrganiserID: by, ClubID: setup.Club,
			Format: plan.Format, Twice: plan.Twice, AtOnce: plan.AtOnce, SwissRounds: plan.SwissRounds,
			Days: terms.Days, Rated: terms.Rated, Points: terms.Points,
			Base: terms.Control.Base, Increment: terms.Control.Increment,
			Bots: setup.Bots, AtOdds: setup.AtOdds, Private: private, DueAt: store.MillisOf(setup.Due), CreatedAt: t.Now,
		})
		if err != nil {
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
