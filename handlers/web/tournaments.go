package web

import (
	"context"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/request"
)

// Crosstables are loaded and ranked once for each revision of a tournament.
type Crosstables = drawn.Shared[model.TournamentID, model.Crosstable]

// NewCrosstables keeps them in the site's cache.
func (s *Site) NewCrosstables() *Crosstables {
	// These are about the bytes that an entrant takes, and each of their rounds.
	const entrantBytes, roundBytes = 300, 70
	load := func(ctx context.Context, key drawn.Key[model.TournamentID]) (model.Crosstable, int, error) {
		t, err := s.DB.Tournaments.Crosstable(ctx, key.Thing)
		return t, len(t.Entrants) * (entrantBytes + roundBytes*len(t.Play.Rounds)), err
	}
	return drawn.Values(s.Drawn, load)
}

// TournamentViewer admits the player to the tournament in the path, and gives its revision. It comes before any use
// of what is shared of that tournament.
func (s *Site) TournamentViewer(c echo.Context) (model.TournamentViewer, error) {
	return s.DB.Tournaments.Viewer(c.Request().Context(), request.TournamentID(c), request.Player(c).ID)
}

// Crosstable is a tournament at a revision or a later one. It must not be changed.
func (s *Site) Crosstable(ctx context.Context, id model.TournamentID, revision string) (model.Crosstable, error) {
	return s.Crosstables.Get(ctx, drawn.Key[model.TournamentID]{Thing: id, Revision: revision})
}

// LoadTournament is the tournament in the path, if the player may see it. It must not be changed.
func (s *Site) LoadTournament(c echo.Context) (model.Crosstable, error) {
	viewer, err := s.TournamentViewer(c)
	if err != nil {
		return model.Crosstable{}, err
	}
	return s.Crosstable(c.Request().Context(), request.TournamentID(c), viewer.Revision)
}
