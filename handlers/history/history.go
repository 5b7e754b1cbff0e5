package history

import (
	"bufio"
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // the one binary needs no files of the system's

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/home"
	"zarsiztavla/views/ui"
)

var errDate = web.Invalid("error.date")

// filterFields holds those of the history's fields that are filled in.
func filterFields(c echo.Context) url.Values {
	fields := url.Values{}
	for _, field := range []string{"opponent", "result", "rated", "from", "to", "zone"} {
		if value := strings.TrimSpace(c.QueryParam(field)); value != "" && (field != "zone" || fields.Has("from") || fields.Has("to")) {
			fields.Set(field, value)
		}
	}
	return fields
}

func readFilter(c echo.Context) (model.HistoryFilter, error) {
	fields := filterFields(c)
	f := model.HistoryFilter{Opponent: model.OpponentSearch(fields.Get("opponent")), Standing: game.SeatStatus(fields.Get("result"))}
	if f.Standing != "" && !slices.Contains(home.FilteredStandings(), f.Standing) {
		return f, web.WithDetail(web.ErrNotOffered, string(f.Standing))
	}
	rated, ratedErr := web.Switch(c, "rated")
	if fields.Has("rated") {
		f.Rated = &rated
	}
	var fromErr, toErr error
	f.Since, fromErr = readDay(c, "from", 0)
	f.Until, toErr = readDay(c, "to", 1)
	return f, cmp.Or(ratedErr, fromErr, toErr)
}

// readDay is the start of the day that a field names, or so many days later. It is zero if the
// field names none.
func readDay(c echo.Context, field string, later int) (time.Time, error) {
	text := strings.TrimSpace(c.QueryParam(field))
	if text == "" {
		return time.Time{}, nil
	}
	zone, err := web.Zone(c)
	if err != nil {
		return time.Time{}, err
	}
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return day, web.WithDetail(errDate, text)
	}
	return time.Date(day.Year(), day.Month(), day.Day()+later, 0, 0, 0, 0, zone), nil
}

func (s *server) history(c echo.Context) error {
	filter, err := readFilter(c)
	if err != nil {
		return s.Refuse(c, err, func(problem string) ui.Page {
			return home.History(home.Listing{Filter: filterFields(c), Problem: problem})
		})
	}
	games, err := s.DB.Games.FinishedGames(c.Request().Context(), web.Player(c).ID, filter, game.ID(c.QueryParam("before")), web.PageLength+1)
	if err != nil {
		return err
	}
	return s.Show(c, home.History(home.Listing{Games: games[:min(len(games), web.PageLength)], Filter: filterFields(c), More: len(games) > web.PageLength}))
}

// records streams the records of all the games that the history's filter takes.
func (s *server) records(c echo.Context) error {
	filter, err := readFilter(c)
	if err != nil {
		return err
	}
	return web.Download(c, "tavla-games.txt", echo.MIMETextPlainCharsetUTF8, func(w *bufio.Writer) error {
		for g, err := range s.DB.Games.EveryFinishedGame(c.Request().Context(), web.Player(c).ID, filter) {
			if err == nil {
				_, err = fmt.Fprintln(w, record.Of(g))
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
