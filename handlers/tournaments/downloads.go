package tournaments

import (
	"bufio"
	"fmt"
	"slices"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/request"
	view "zarsiztavla/views/tournaments"
	"zarsiztavla/views/ui"
)

// standings is the table as CSV. It suits a Turkish spreadsheet, unless a decimal point is asked for.
func (s *server) standings(c echo.Context) error {
	t, err := s.LoadTournament(c)
	if err != nil {
		return err
	}
	return s.Download(c, "tavla-"+string(t.ID)+".csv", "text/csv; charset=utf-8", func(w *bufio.Writer) error {
		ctx := ui.WithFrame(c.Request().Context(), s.Frame(c))
		return view.WriteCSV(ctx, w, t, c.QueryParam("decimal") == "point")
	})
}

// records streams the finished games, round by round.
func (s *server) records(c echo.Context) error {
	t, err := s.LoadTournament(c)
	if err != nil {
		return err
	}
	return s.Download(c, "tavla-"+string(t.ID)+".txt", echo.MIMETextPlainCharsetUTF8, func(w *bufio.Writer) error {
		for _, id := range slices.Concat(slices.Concat(t.Games...)...) {
			g, err := s.DB.Games.Game(c.Request().Context(), id, request.Player(c).ID, db.All)
			if err != nil {
				return err
			}
			if !g.Over() {
				continue
			}
			if _, err := fmt.Fprintln(w, record.Of(g)); err != nil {
				return err
			}
		}
		return nil
	})
}
