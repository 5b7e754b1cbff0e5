package play

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/record"
	"zarsiztavla/engine/school"
	"zarsiztavla/handlers/api"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/play"
	"zarsiztavla/views/ui"
)

// A game in play lists only its latest turns and messages, so that its page costs
// the same however long it has run.
const (
	recentTurns    = 6
	recentMessages = 20
)

func showsAll(c echo.Context) bool { return c.QueryParam("show") == "all" }

func (s *server) loadPage(c echo.Context) (model.GamePage, error) {
	options := db.GamePageOptions{Turns: recentTurns, Messages: recentMessages, Presence: s.Presence}
	if showsAll(c) {
		options.Turns, options.Messages = model.All, model.All
	}
	return s.DB.GamePage(c.Request().Context(), request.GameID(c), request.Player(c).ID, options)
}

// gamePage loads a game's page, and notes that the reader has seen it, and won it if it is one of the school's drills.
func (s *server) gamePage(c echo.Context, form view.Form) (ui.Page, error) {
	page, err := s.loadPage(c)
	if err != nil {
		return ui.Page{}, err
	}
	// No rate limit may refuse the answer to an action that has been stored.
	if acted := c.Request().Method == http.MethodPost && !form.Refused(); !acted {
		if err := s.ChargeGame(c, page.Snapshot); err != nil {
			return ui.Page{}, err
		}
	}
	if request.Seen(c) {
		if err := web.IgnoreOutage(s.DB.SeeGamePage(c.Request().Context(), page)); err != nil {
			return ui.Page{}, err
		}
	}
	if chapter, drill := school.DrilledIn(page.Snapshot); drill && page.SeatStatus() == game.Won {
		if err := s.AddProgress(c, account.Progress{School: chapter.Drill.ID.Bit()}); err != nil {
			return ui.Page{}, err
		}
	}
	if page.Viewer == game.Challenger && page.TurnStopped() {
		if form.Lines, err = s.explainStop(c, page); err != nil {
			return ui.Page{}, err
		}
	}
	return view.Game(page, form, s.Now(), showsAll(c)), nil
}

func (s *server) showGame(c echo.Context, form view.Form) error {
	page, err := s.gamePage(c, form)
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

// game is a game's page. A player's may be handed a turn by the planning board, to confirm.
func (s *server) game(c echo.Context) error {
	if err := s.AdmitVisitor(c); err != nil {
		return err
	}
	reader := model.Watcher{Game: request.GameID(c), Player: request.Player(c).ID}
	if !s.watchers.seated.Contains(reader) {
		revision, err := s.DB.Games.Revision(c.Request().Context(), reader.Game, reader.Player)
		if err != nil {
			return err
		}
		if !revision.Seated {
			return s.watchers.show(c, revision)
		}
		s.watchers.seated.Add(reader, struct{}{})
	}
	rev, _ := strconv.Atoi(c.QueryParam("rev"))
	return s.showGame(c, view.Form{Handed: c.QueryParam("turn"), HandedRev: rev})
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
	switch next, err := s.DB.Games.PutOff(c.Request().Context(), request.GameID(c), request.Player(c).ID); {
	case err != nil:
		return err
	case request.WantsJSON(c):
		return api.Answer(c, s.Site, request.GameID(c))
	case next == "":
		return web.Redirect(c, "/")
	default:
		return web.Redirect(c, paths.Game(next))
	}
}
