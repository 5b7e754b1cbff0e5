package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/request"
	"zarsiztavla/views"
	"zarsiztavla/views/ui"
)

// Show answers with a page, or for htmx with as much of it as has changed.
func (s *Site) Show(c echo.Context, page ui.Page) error {
	page, err := s.forReader(c, page)
	if err != nil {
		return err
	}
	if request.FromHTMX(c) {
		var change ui.Change
		page, change = page.Since(c.QueryParam("seen"))
		switch change {
		case ui.Unchanged:
			stamp(c, s.Now())
			return c.NoContent(http.StatusNoContent)
		case ui.PartsChanged:
			c.Response().Header().Set("HX-Reswap", "none")
		case ui.PageChanged:
		}
	}
	return s.Render(c, http.StatusOK, page)
}

// Render answers htmx with a page's fragment, and anyone else with all of it.
func (s *Site) Render(c echo.Context, status int, page ui.Page) error {
	page, err := s.forReader(c, page)
	if err != nil {
		return err
	}
	frame := s.Frame(c)
	if !request.FromHTMX(c) && request.Player(c).ID != 0 {
		if err := s.AddCounts(c, &frame); err != nil {
			return err
		}
		if request.Seen(c) {
			frame.RecoveryCode = string(cookies.TakeRecoveryCode(c))
			frame.Refusal = cookies.TakeRefusal(c)
		}
	}
	return write(c, status, page, frame)
}

// Redirect sends the whole window to a path, also when htmx asked.
func Redirect(c echo.Context, to string) error {
	if request.FromHTMX(c) {
		c.Response().Header().Set("HX-Redirect", to)
		return c.NoContent(http.StatusNoContent)
	}
	return c.Redirect(http.StatusSeeOther, to)
}

// forReader tells a page that offers a live game whether its reader is in one.
func (s *Site) forReader(c echo.Context, page ui.Page) (ui.Page, error) {
	if !page.OffersLiveGame || request.Player(c).ID == 0 {
		return page, nil
	}
	header, err := s.DB.Inbox.Header(c.Request().Context(), request.Player(c).ID)
	if err != nil {
		return page, err
	}
	return page.ForReader(header.LiveGame.ID != ""), nil
}

func write(c echo.Context, status int, page ui.Page, frame ui.Frame) error {
	draw := views.Document
	if request.FromHTMX(c) {
		draw = views.Fragment
	}
	reply, err := drawn.Draw(c.Request().Context(), func(ctx context.Context, w io.Writer) error {
		return draw(ctx, w, page, frame)
	})
	if err != nil {
		return err
	}
	stamp(c, frame.Now)
	c.Response().Header().Add("Vary", "HX-Request")
	c.Response().Header().Set("X-Tavla", "page") // which a proxy's own page lacks
	return reply.Send(c.Response(), c.Request(), status, echo.MIMETextHTMLCharsetUTF8)
}

// stamp adds the site's time to a reply. The page counts its clocks down by it.
func stamp(c echo.Context, now time.Time) {
	c.Response().Header().Set("X-Now", strconv.FormatInt(now.UnixMilli(), 10))
}

// IgnoreOutage drops the error of a write that failed because the database takes no writes at present.
// It is for writes that a page can do without, such as noting that it was seen.
func IgnoreOutage(err error) error {
	if errors.Is(err, model.ErrLocked) || errors.Is(err, model.ErrDisk) {
		return nil
	}
	return err
}

// PageLength is how many entries a list shows before it links to older ones.
const PageLength = 50
