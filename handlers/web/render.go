package web

import (
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/views"
	"zarsiztavla/views/ui"
)

// FromHTMX reports whether a part of a page is asked for.
func FromHTMX(c echo.Context) bool { return c.Request().Header.Get("HX-Request") == "true" }

// Seen reports whether the reply will be seen, and so may count as read.
// A tab in the background says that it will not.
func Seen(c echo.Context) bool {
	return c.Request().Method != http.MethodHead && c.Request().Header.Get("X-Unseen") == ""
}

// Show answers with a page, or for htmx with as much of it as is news.
func (s *Site) Show(c echo.Context, page ui.Page) error {
	page, err := s.forReader(c, page)
	if err != nil {
		return err
	}
	if FromHTMX(c) {
		var news ui.Change
		page, news = page.Since(c.QueryParam("seen"))
		switch news {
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
	if !FromHTMX(c) && Player(c).ID != 0 {
		if err := s.AddCounts(c, &frame); err != nil {
			return err
		}
		if Seen(c) {
			frame.RecoveryCode = string(TakeRecoveryCode(c))
		}
	}
	return write(c, status, page, frame)
}

// forReader tells a page that offers a live game whether its reader is in one.
func (s *Site) forReader(c echo.Context, page ui.Page) (ui.Page, error) {
	if !page.OffersLiveGame || Player(c).ID == 0 {
		return page, nil
	}
	header, err := s.DB.Inbox.Header(c.Request().Context(), Player(c).ID)
	return page.ForReader(header.LiveGame.ID != ""), err
}

// Frame describes the request to package views. It has no counts.
func (s *Site) Frame(c echo.Context) ui.Frame {
	player := Player(c)
	frame := ui.Frame{
		Language: Language(c), Preferences: Preferences(c), Now: s.Now(), Here: ReturnPath(c), Origin: origin(c),
		Reader: player.ID, Guest: player.Kind == account.Guest, Vacation: player.Vacation, Progress: Progress(c),
	}
	frame.Bulletin, frame.Moderator, frame.Sanctions = s.bulletin(c), player.Moderator, player.Sanctions
	if player.ShownAct != 0 {
		frame.Act, _ = s.DB.Moderation.ToldAct(c.Request().Context(), player.ShownAct) // a page about a failure does without
	}
	if nickname, chosen := player.Name.Nickname(); chosen {
		frame.Nickname = nickname
	}
	if player.Kind == account.Member {
		frame.Player, frame.PushKey = string(player.Name), s.PushKey
	}
	return frame
}

// bulletin is read once for a request. A page about a failure of the database does without.
func (s *Site) bulletin(c echo.Context) model.Bulletin {
	bulletin, known := c.Get(bulletinKey).(model.Bulletin)
	if !known {
		bulletin, _ = s.DB.Bulletin(c.Request().Context())
		c.Set(bulletinKey, bulletin)
	}
	return bulletin
}

// AddCounts fills in those of the header.
func (s *Site) AddCounts(c echo.Context, frame *ui.Frame) error {
	header, err := s.DB.Inbox.Header(c.Request().Context(), Player(c).ID)
	frame.Waiting, frame.Unread, frame.LiveGame, frame.LiveChallenge = header.Waiting, header.Unread, header.LiveGame, header.LiveChallenge
	return err
}

func write(c echo.Context, status int, page ui.Page, frame ui.Frame) error {
	draw := views.Document
	if FromHTMX(c) {
		draw = views.Fragment
	}
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	if err := draw(c.Request().Context(), html, page, frame); err != nil {
		return err
	}
	stamp(c, frame.Now)
	c.Response().Header().Add("Vary", "HX-Request")
	c.Response().Header().Set("X-Tavla", "page") // which a proxy's own page lacks
	return c.HTMLBlob(status, html.Bytes())
}

// stamp gives the site's time, by which a page counts its clocks down.
func stamp(c echo.Context, now time.Time) {
	c.Response().Header().Set("X-Now", strconv.FormatInt(now.UnixMilli(), 10))
}

// IgnoreOutage is the outcome of a write that only notes that a page was seen. The page must
// still be shown while the database takes no writes.
func IgnoreOutage(err error) error {
	if errors.Is(err, model.ErrLocked) || errors.Is(err, model.ErrDisk) {
		return nil
	}
	return err
}

// PageLength is how many entries a list shows before it links to older ones.
const PageLength = 50
