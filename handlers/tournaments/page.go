package tournaments

import (
	"bytes"
	"context"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/request"
	view "zarsiztavla/views/tournaments"
	"zarsiztavla/views/ui"
)

// table is a tournament's, whole or cut short.
type table struct {
	id    model.TournamentID
	whole bool
}

// drawTable draws what every reader of a language is shown alike.
func (s *server) drawTable(ctx context.Context, key drawn.Key[table]) (_ view.Drawn, size int, _ error) {
	t, err := s.Crosstable(ctx, key.Thing.id, key.Revision)
	if err != nil {
		return view.Drawn{}, 0, err
	}
	if ctx, err = s.WithBadges(ctx); err != nil {
		return view.Drawn{}, 0, err
	}
	shared := view.NewTable(t, key.Thing.whole)
	results, err := drawText(ctx, shared.Results())
	if err != nil {
		return view.Drawn{}, 0, err
	}
	remarks, err := drawText(ctx, shared.Remarks())
	// The table keeps its tournament in memory too, at about so many bytes for each entrant and each of their rounds.
	const entrantBytes, roundBytes = 300, 150
	size = results.Size() + remarks.Size() + len(t.Entrants)*(entrantBytes+roundBytes*len(t.Play.Rounds))
	return view.Drawn{Table: shared, Results: results, Remarks: remarks}, size, err
}

func drawText(ctx context.Context, part templ.Component) (drawn.Text, error) {
	var html bytes.Buffer
	if err := part.Render(ctx, &html); err != nil {
		return nil, err
	}
	return drawn.NewText(html.Bytes())
}

// invitedViewer is TournamentViewer for a request that may have the key of the club's link, and so be a Stranger's.
func (s *server) invitedViewer(c echo.Context) (model.TournamentViewer, error) {
	ctx := c.Request().Context()
	return s.DB.Tournaments.ViewerWithKey(ctx, request.TournamentID(c), request.Player(c).ID, c.FormValue("key"))
}

func (s *server) sharedTable(c echo.Context, viewer model.TournamentViewer, whole bool) (view.Drawn, error) {
	return s.tables.Get(c.Request().Context(), drawn.Key[table]{
		Thing: table{request.TournamentID(c), whole}, Revision: viewer.Revision, Language: request.Language(c),
	})
}

// page makes one query, unless the tournament has changed or the reader has news of it.
func (s *server) page(c echo.Context, problem string) (ui.Page, error) {
	viewer, err := s.invitedViewer(c)
	if err != nil {
		return ui.Page{}, err
	}
	shared, err := s.sharedTable(c, viewer, c.QueryParam("show") == "all")
	if err != nil {
		return ui.Page{}, err
	}
	if viewer.Unread {
		err = s.SeeCompetition(c, game.CompetitionID(request.TournamentID(c)))
	}
	return view.Tournament(shared, viewer, s.Now(), problem), err
}

func (s *server) tournament(c echo.Context) error {
	page, err := s.page(c, "")
	if err != nil {
		return err
	}
	return s.Show(c, page)
}
