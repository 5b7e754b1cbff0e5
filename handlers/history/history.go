package history

import (
	"bufio"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/home"
	"zarsiztavla/views/ui"
)

var errDate = problem.New(problem.Invalid, "date", "not a date")

// filterFields holds those of the history's fields that are filled in. The zone counts only beside a date.
func filterFields(c echo.Context) url.Values {
	fields := url.Values{}
	for _, field := range []string{"opponent", "result", "rated", "from", "to", "zone"} {
		if field == "zone" && !fields.Has("from") && !fields.Has("to") {
			continue
		}
		if value := strings.TrimSpace(c.QueryParam(field)); value != "" {
			fields.Set(field, value)
		}
	}
	return fields
}

func readFilter(c echo.Context) (model.HistoryFilter, error) {
	fields := filterFields(c)
	f := model.HistoryFilter{
		Opponent: model.OpponentSearch(fields.Get("opponent")),
		Standing: game.SeatStatus(fields.Get("result")),
	}
	if f.Standing != "" && !slices.Contains(home.FilterableResults(), f.Standing) {
		return f, failure.WithDetail(forms.ErrNotOffered, string(f.Standing))
	}
	rated, err := forms.Switch(c, "rated")
	if err != nil {
		return f, err
	}
	if fields.Has("rated") {
		f.Rated = &rated
	}
	if f.Since, err = readDay(c, "from", 0); err != nil {
		return f, err
	}
	f.Until, err = readDay(c, "to", 1)
	return f, err
}

// readDay is the start of the day that a field names, or so many days later. It is zero if the
// field names none.
func readDay(c echo.Context, field string, later int) (time.Time, error) {
	text := strings.TrimSpace(c.QueryParam(field))
	if text == "" {
		return time.Time{}, nil
	}
	zone, err := forms.Zone(c)
	if err != nil {
		return time.Time{}, err
	}
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return day, failure.WithDetail(errDate, text)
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
	ctx, before := c.Request().Context(), game.ID(c.QueryParam("before"))
	games, err := s.DB.Games.FinishedGames(ctx, request.Player(c).ID, filter, before, web.PageLength+1)
	if err != nil {
		return err
	}
	return s.Show(c, home.History(home.Listing{
		Games:  games[:min(len(games), web.PageLength)],
		Filter: filterFields(c),
		More:   len(games) > web.PageLength,
	}))
}

// records streams the records of all the games that the history's filter takes.
func (s *server) records(c echo.Context) error {
	filter, err := readFilter(c)
	if err != nil {
		return err
	}
	return s.Download(c, "tavla-games.txt", echo.MIMETextPlainCharsetUTF8, func(w *bufio.Writer) error {
		for g, err := range s.DB.Games.EveryFinishedGame(c.Request().Context(), request.Player(c).ID, filter) {
			if err != nil {
				return err
			}
			if _, err := fmt.Fprintln(w, record.Of(g)); err != nil {
				return err
			}
		}
		return nil
	})
}
