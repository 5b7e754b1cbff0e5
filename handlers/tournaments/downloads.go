package tournaments

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/tournaments"
)

// sheet is a tournament's table as CSV.
type sheet struct {
	id           model.TournamentID
	decimalPoint bool
}

func (s *server) writeSheet(ctx context.Context, key drawn.Key[sheet], w io.Writer) error {
	t, err := s.Crosstable(ctx, key.Thing.id, key.Revision)
	if err != nil {
		return err
	}
	return view.WriteCSV(ctx, w, t, key.Thing.decimalPoint)
}

// standings is the table as CSV. It suits a Turkish spreadsheet, unless a decimal point is asked for.
func (s *server) standings(c echo.Context) error {
	viewer, err := s.TournamentViewer(c)
	if err != nil {
		return err
	}
	id := request.TournamentID(c)
	file, err := s.sheets.Get(c.Request().Context(), drawn.Key[sheet]{
		Thing: sheet{id, c.QueryParam("decimal") == "point"}, Revision: viewer.Revision, Language: request.Language(c),
	})
	if err != nil {
		return err
	}
	c.Response().Header().Set("Content-Disposition", `attachment; filename="tavla-`+string(id)+`.csv"`)
	return web.SendPiece(c, "text/csv; charset=utf-8", file)
}

// round is one of a tournament's, by its index.
type round struct {
	id    model.TournamentID
	index int
}

// writeRound writes the records of a round's finished games. They are loaded as the organiser sees them, since
// they then name even a private tournament, as they do for all who may download them.
func (s *server) writeRound(ctx context.Context, key drawn.Key[round]) (_ []byte, size int, _ error) {
	t, err := s.Crosstable(ctx, key.Thing.id, key.Revision)
	if err != nil {
		return nil, 0, err
	}
	var text bytes.Buffer
	for _, id := range slices.Concat(t.Games[key.Thing.index]...) {
		g, err := s.DB.Games.Game(ctx, id, t.Organiser.ID, model.All)
		if err != nil {
			return nil, 0, err
		}
		if g.Over() {
			fmt.Fprintln(&text, record.Of(g))
		}
	}
	return text.Bytes(), text.Cap(), nil
}

// records streams the finished games, round by round.
func (s *server) records(c echo.Context) error {
	viewer, err := s.TournamentViewer(c)
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	t, err := s.Crosstable(ctx, request.TournamentID(c), viewer.Revision)
	if err != nil {
		return err
	}
	return s.Download(c, "tavla-"+string(t.ID)+".txt", echo.MIMETextPlainCharsetUTF8, func(w *bufio.Writer) error {
		for index := range t.Games {
			text, err := s.rounds.Get(ctx, drawn.Key[round]{Thing: round{t.ID, index}, Revision: viewer.Revision})
			if err != nil {
				return err
			}
			if _, err := w.Write(text); err != nil {
				return err
			}
		}
		return nil
	})
}
