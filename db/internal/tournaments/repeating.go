package tournaments

import (
	"context"
	"errors"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// maxLapses is how many times in a row a tournament may have too few players, before it is repeated no more.
const maxLapses = 3

// repeat opens the sequel of a tournament that repeats, when that starts or lapses for want of players. lapses counts
// those that have lapsed in a row, this one included.
func (e *stored) repeat(ctx context.Context, t *store.Tx, lapses int) error {
	if e.Repeat == model.Once {
		return nil
	}
	organiser, err := e.nextOrganiser(ctx, t)
	if err != nil {
		return err
	}
	if organiser == 0 || lapses >= maxLapses {
		return t.Tell(ctx, e.competitionID(), model.NotRepeated, 0, e.everyone()...)
	}
	zone, err := e.Zone.Location()
	if err != nil {
		return store.Damaged("time zone", err)
	}
	setup := e.TournamentSetup
	setup.Starts = e.Repeat.After(e.Starts.In(zone))
	for !setup.Starts.After(t.Time()) { // The site has been down for longer than the period.
		setup.Starts = e.Repeat.After(setup.Starts)
	}
	id := model.TournamentID(store.NewID())
	err = add(ctx, t, query.AddTournamentParams{ID: id, OrganiserID: organiser, Lapses: lapses}, setup)
	if errors.Is(err, ErrTooManyOrganised) {
		return t.Tell(ctx, e.competitionID(), model.NotRepeated, 0, e.everyone()...)
	}
	if err != nil {
		return err
	}
	e.Sequel = id
	if e.Club != "" {
		return players.TellClub(ctx, t, e.Club, 0, game.CompetitionID(id), model.Repeated)
	}
	return t.Tell(ctx, game.CompetitionID(id), model.Repeated, 0, e.everyone()...)
}

// nextOrganiser is who the sequel will be made by: the same player, or else the owner of the tournament's club. It is
// zero if neither can make one.
func (e *stored) nextOrganiser(ctx context.Context, t *store.Tx) (account.ID, error) {
	candidates := []account.ID{e.Organiser.ID}
	if e.Club != "" {
		owner, err := t.ClubOwner(ctx, e.Club)
		if err != nil {
			return 0, err
		}
		candidates = slices.Compact(append(candidates, owner))
	}
	for _, id := range candidates {
		player, err := t.PlayerByID(ctx, id)
		if err != nil {
			return 0, err
		}
		role, err := players.RoleIn(ctx, t.Queries, e.Club, id)
		if err != nil {
			return 0, err
		}
		if player.Kind == account.Member && !player.Suspended && (e.Club == "" || role == model.Admin) {
			return id, nil
		}
	}
	return 0, nil
}
