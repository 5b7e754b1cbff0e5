package play

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/api"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views"
	"zarsiztavla/views/paths"
)

// A game in play lists only its latest turns and messages, so that its page costs
// the same however long it has run.
const (
	recentTurns    = 6
	recentMessages = 20
)

func showsAll(c echo.Context) bool { return c.QueryParam("show") == "all" }

func (s *server) loadTable(c echo.Context) (db.Table, error) {
	turns, messages := recentTurns, recentMessages
	if showsAll(c) {
		turns, messages = db.All, db.All
	}
	table, err := s.DB.Table(c.Request().Context(), web.GameID(c), web.Player(c).ID, turns, messages)
	table.Company.Present = s.opponentPresent(table)
	table.Company.Claim = s.claimTime(table)
	return table, err
}

// seeTable also notes that the reader has seen the game. The answer to an action that was stored is never refused.
func (s *server) seeTable(c echo.Context, acted bool) (db.Table, error) {
	if err := s.AdmitVisitor(c); err != nil {
		return db.Table{}, err
	}
	table, err := s.loadTable(c)
	if err == nil && !acted {
		err = s.ChargeGame(c, table.Snapshot)
	}
	if err == nil && web.Seen(c) {
		err = web.IgnoreOutage(s.DB.See(c.Request().Context(), table))
	}
	return table, err
}

func (s *server) gamePage(c echo.Context, form views.Form) (views.Page, error) {
	table, err := s.seeTable(c, c.Request().Method == http.MethodPost && form.Problem == "")
	if err != nil {
		return views.Page{}, err
	}
	return views.Game(table.Snapshot, table.Company, form, s.Now(), showsAll(c)), nil
}

func (s *server) showGame(c echo.Context, form views.Form) error {
	page, err := s.gamePage(c, form)
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

// game may be handed a turn by the planning board, for the player to confirm.
func (s *server) game(c echo.Context) error {
	rev, _ := strconv.Atoi(c.QueryParam("rev"))
	return s.showGame(c, views.Form{Handed: views.Handed{Turn: c.QueryParam("turn"), Rev: rev}})
}

func (s *server) record(c echo.Context) error {
	g, err := s.LoadWholeGame(c)
	if err != nil {
		return err
	}
	return s.ShowRecord(c, g.ID, record.Of(g).String())
}

// later puts a game off, and leads to the next that waits.
func (s *server) later(c echo.Context) error {
	switch next, err := s.DB.Games.PutOff(c.Request().Context(), web.GameID(c), web.Player(c).ID); {
	case err != nil:
		return err
	case web.WantsJSON(c):
		return api.Answer(c, s.Site, web.GameID(c))
	case next == "":
		return web.Redirect(c, "/")
	default:
		return web.Redirect(c, paths.Game(next))
	}
}
