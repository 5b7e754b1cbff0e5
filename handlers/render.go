package handlers

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/views"
)

func fromHTMX(c echo.Context) bool { return c.Request().Header.Get("HX-Request") == "true" }

// shown reports whether the reply will be seen, and so may count as read.
// A tab in the background says that it will not.
func shown(c echo.Context) bool {
	return c.Request().Method != http.MethodHead && c.Request().Header.Get("X-Unseen") == ""
}

// show answers with a page, or for htmx with as much of it as is news.
func (s *server) show(c echo.Context, page views.Page) error {
	if fromHTMX(c) {
		var news views.News
		switch page, news = page.Since(c.QueryParam("seen")); news {
		case views.NoNews:
			return c.NoContent(http.StatusNoContent)
		case views.AsideNews:
			c.Response().Header().Set("HX-Reswap", "none")
		case views.PageNews:
		}
	}
	return s.render(c, http.StatusOK, page)
}

// render answers htmx with a page's fragment, and anyone else with all of it.
func (s *server) render(c echo.Context, status int, page views.Page) error {
	frame, err := s.wholeFrame(c)
	if err != nil {
		return err
	}
	return write(c, status, page, frame)
}

// wholeFrame adds what only a whole page shows.
func (s *server) wholeFrame(c echo.Context) (views.Frame, error) {
	frame := s.frame(c)
	if fromHTMX(c) || playerOf(c).ID == 0 {
		return frame, nil
	}
	err := s.count(c, &frame)
	if err == nil && shown(c) {
		frame.RecoveryCode = string(takeRecoveryCode(c))
	}
	return frame, err
}

func (s *server) frame(c echo.Context) views.Frame {
	player := playerOf(c)
	frame := views.Frame{
		Language: languageOf(c), Preferences: preferencesOf(c), Now: s.now(), Here: returnPath(c), Origin: origin(c),
		Reader: player.ID, Guest: player.Kind == account.Guest, Vacation: player.Vacation, Progress: progressOf(c),
	}
	if player.Kind == account.Member {
		frame.Player, frame.PushKey = string(player.Name), s.pushKey
	}
	return frame
}

func (s *server) count(c echo.Context, frame *views.Frame) (err error) {
	frame.Waiting, frame.Unread, err = s.db.Counts(c.Request().Context(), playerOf(c).ID)
	return err
}

func write(c echo.Context, status int, page views.Page, frame views.Frame) error {
	draw := page.Document
	if fromHTMX(c) {
		draw = page.Fragment
	}
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	if err := draw(c.Request().Context(), html, frame); err != nil {
		return err
	}
	c.Response().Header().Add("Vary", "HX-Request")
	c.Response().Header().Set("X-Tavla", "page") // which a proxy's own page lacks
	return c.HTMLBlob(status, html.Bytes())
}

// noted is the outcome of a write that only notes that a page was seen. The page must
// still be shown while the database takes no writes.
func noted(err error) error {
	if errors.Is(err, db.ErrLocked) || errors.Is(err, db.ErrDisk) {
		return nil
	}
	return err
}
