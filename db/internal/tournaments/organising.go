package tournaments

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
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
	ErrNotBegun   = problem.New(problem.Conflict, "tournament_not_begun", "the tournament has not begun")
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
	ctx context.Context, by account.ID, typed model.TournamentSetup,
) (model.TournamentID, error) {
	setup, err := checked(typed)
	if err != nil {
		return "", err
	}
	if err := checkDate(setup.Starts, s.db.Now()); err != nil {
		return "", err
	}
	id := model.TournamentID(store.NewID())
	return id, s.write(ctx, func(ctx context.Context, t *store.Tx) error {
		if err := players.CheckVoice(ctx, t, by); err != nil {
			return err
		}
		if err := add(ctx, t, query.AddTournamentParams{ID: id, OrganiserID: by}, setup); err != nil {
			return err
		}
		return players.TellClub(ctx, t, setup.Club, by, game.CompetitionID(id), model.Announced)
	})
}

// add stores a new tournament, whose setup has been checked. If it refuses the organiser, it has stored nothing.
func add(ctx context.Context, t *store.Tx, row query.AddTournamentParams, setup model.TournamentSetup) error {
	own, err := t.UnfinishedOrganised(ctx, row.OrganiserID)
	if err != nil {
		return err
	}
	if len(own) >= maxOrganised {
		return ErrTooManyOrganised
	}
	if row.Private, err = checkHost(ctx, t, setup.Club, row.OrganiserID); err != nil {
		return err
	}
	row.ClubID, row.CreatedAt = setup.Club, t.Now
	if err := t.AddTournament(ctx, row); err != nil {
		return err
	}
	return t.SaveSetup(ctx, setupRow(row.ID, setup, setup.Starts))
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
