package tournaments

import (
	"context"
	"time"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/tournament"
)

const (
	// monthlyHour is when the site's tournament starts on the first of a month, in UTC. It is 20:00 in Türkiye.
	monthlyHour = 17
	// monthlyLength is the time to its last day. It has no organiser who could end it.
	monthlyLength = 180 * game.Day
)

// monthlySetup is that of the site's next tournament.
func monthlySetup(now time.Time) model.TournamentSetup {
	year, month, _ := now.UTC().Date()
	starts := time.Date(year, month, 1, monthlyHour, 0, 0, 0, time.UTC)
	if !starts.After(now) {
		starts = starts.AddDate(0, 1, 0)
	}
	return model.TournamentSetup{
		Name:   "Zarsız Tavla " + starts.Format("2006/01"),
		Plan:   tournament.Plan{Format: tournament.Swiss, SwissRounds: 3, Late: true},
		Terms:  game.Terms{Ruleset: engine.Tournament, Days: 2, Rated: true},
		Starts: starts, Break: model.UsualBreak,
	}
}

// HoldMonthly opens the site's next monthly tournament, unless one is open.
func (s Store) HoldMonthly(ctx context.Context) error {
	return s.write(ctx, func(ctx context.Context, t *store.Tx) error {
		open, err := t.OpenSiteTournaments(ctx)
		if err != nil || len(open) > 0 {
			return err
		}
		site, err := t.SiteOrganiser(ctx)
		if err != nil {
			return err
		}
		setup := monthlySetup(t.Time())
		return add(ctx, t, query.AddTournamentParams{
			ID: model.TournamentID(store.NewID()), OrganiserID: site, LastAt: setup.Starts.Add(monthlyLength).UnixMilli(),
		}, setup)
	})
}

// DropMonthly cancels the site's open monthly tournament, unless someone has joined it.
func (s Store) DropMonthly(ctx context.Context) error {
	return s.write(ctx, func(ctx context.Context, t *store.Tx) error {
		open, err := t.OpenSiteTournaments(ctx)
		if err != nil || len(open) == 0 || open[0].Entrants > 0 {
			return err
		}
		return change(ctx, t, open[0].ID, func(e *stored) error { return e.cancel(ctx, t, model.CalledOff) })
	})
}

// JoinableMonthly lists the site's monthly tournaments that have yet to start, or still take latecomers.
func (s Store) JoinableMonthly(ctx context.Context) ([]model.Tournament, error) {
	return ListOf(s.db.Reader.JoinableSiteTournaments(ctx))
}
