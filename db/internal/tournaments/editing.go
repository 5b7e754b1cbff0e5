package tournaments

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
)

// These errors say why an edit can be refused, besides those of a new tournament.
var (
	ErrOnlyName  = problem.New(problem.Conflict, "only_name", "only the name can change once a tournament has begun")
	ErrOtherClub = problem.New(problem.Invalid, "tournament_club", "a tournament cannot move to or from a club")
	ErrShutsOut  = problem.New(problem.Conflict, "shuts_out",
		"that would shut out a player who has joined; remove them first")
)

// EditTournament replaces a tournament's setup, and tells those who have joined. Once it has begun, only the name may
// differ. A start that is not given is then taken to be the same.
func (s Store) EditTournament(
	ctx context.Context, id model.TournamentID, by account.ID, typed model.TournamentSetup,
) error {
	return s.manage(ctx, id, by, func(ctx context.Context, t *store.Tx, e *stored) error {
		check := e.checkedEdit
		if e.Stage != model.Gathering {
			check = e.checkedRenaming
		}
		setup, err := check(ctx, t, typed)
		if err != nil || setupRow(id, setup, e.Due) == setupRow(id, e.TournamentSetup, e.Due) {
			return err
		}
		if err := e.rename(ctx, t, setup.Name); err != nil {
			return err
		}
		if !setup.Starts.Equal(e.Starts) {
			e.Due = setup.Starts
		}
		e.TournamentSetup = setup
		if err := t.SaveSetup(ctx, setupRow(id, setup, e.Due)); err != nil {
			return err
		}
		return t.Tell(ctx, e.competitionID(), model.Edited, 0, e.concerned(t)...)
	})
}

// checkedRenaming is the setup of a tournament in play, under the name that was typed.
func (e *stored) checkedRenaming(
	_ context.Context, _ *store.Tx, typed model.TournamentSetup,
) (renamed model.TournamentSetup, err error) {
	renamed = e.TournamentSetup
	if renamed.Name, err = model.NewTitle(typed.Name); err != nil {
		return renamed, err
	}
	if typed.Starts.IsZero() {
		typed.Starts = e.Starts
	}
	typed.Zone = e.Zone
	// What is not valid is not the setup that the tournament has, unless its club has closed since.
	if tidied, invalid := checked(typed); invalid == nil {
		typed = tidied
	}
	typed.Name = renamed.Name
	if typed.Club != e.Club || typed.Terms.Ruleset != e.Terms.Ruleset ||
		setupRow(e.ID, typed, e.Due) != setupRow(e.ID, renamed, e.Due) {
		return renamed, ErrOnlyName
	}
	return renamed, nil
}

// checkedEdit validates a new setup for a tournament that has not begun.
func (e *stored) checkedEdit(
	ctx context.Context, t *store.Tx, typed model.TournamentSetup,
) (model.TournamentSetup, error) {
	if typed.Club != e.Club {
		return typed, ErrOtherClub
	}
	setup, err := checked(typed)
	if err != nil {
		return setup, err
	}
	if !setup.Starts.Equal(e.Starts) {
		if err := checkDate(setup.Starts, t.Time()); err != nil {
			return setup, err
		}
	}
	if !e.Deadline.IsZero() && !e.Deadline.After(setup.Starts) {
		return setup, ErrLastDay
	}
	if len(e.Entrants) > setup.MaxPlayers() {
		return setup, ErrShutsOut
	}
	// A rating that has drifted out of the band since its player joined stands in the way of no other edit.
	newBand := setup.Band != e.Band || setup.Terms.IsLive() != e.Terms.IsLive()
	for _, entrant := range e.Entrants {
		player, err := t.PlayerByID(ctx, entrant.ID)
		if err != nil {
			return setup, err
		}
		if player.Bot && !setup.Bots || newBand && !inBand(setup, player, t.Time()) {
			return setup, ErrShutsOut
		}
	}
	return setup, nil
}

// rename gives the tournament's games its new name, if it is one. A muted player cannot choose a name.
func (e *stored) rename(ctx context.Context, t *store.Tx, name string) error {
	if name == e.Name {
		return nil
	}
	if err := players.CheckVoice(ctx, t, t.Actor); err != nil {
		return err
	}
	return t.RetitleCompetitionGames(ctx, query.RetitleCompetitionGamesParams{
		CompetitionID: e.competitionID(), CompetitionTitle: name,
	})
}

// Managed loads an unfinished tournament for its organiser or an admin of its club, and refuses anyone else.
func (s Store) Managed(ctx context.Context, id model.TournamentID, by account.ID) (model.Tournament, error) {
	row, err := s.db.Reader.TournamentByID(ctx, id)
	if err != nil {
		return model.Tournament{}, store.OrMissing(err, model.ErrNotFound)
	}
	switch role, err := players.RoleIn(ctx, s.db.Reader, row.ClubID, by); {
	case err != nil:
		return model.Tournament{}, err
	case !manages(by, role, row.OrganiserID, row.ClubID):
		return model.Tournament{}, ErrNotOrganiser
	case row.Stage.Over():
		return model.Tournament{}, ErrOver
	default:
		return tournamentOf(row), nil
	}
}
