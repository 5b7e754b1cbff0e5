package notices

import (
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views"
	view "zarsiztavla/views/notices"
)

// alertAge is how new a notice must be for an open tab to raise an alert.
const alertAge = time.Minute

func noticesPath(before model.NoticeID) string { return fmt.Sprint("/notifications?before=", before) }

func (s *server) notices(c echo.Context) error {
	ctx, player := c.Request().Context(), request.Player(c).ID
	given, err := forms.OptionalNumber(c, "before")
	if err != nil {
		return err
	}
	var before model.NoticeID
	if given != nil {
		before = model.NoticeID(*given)
	}
	notices, err := s.DB.Inbox.FoldedNotices(ctx, player, before, web.PageLength+1)
	if err != nil {
		return err
	}
	older := ""
	if len(notices) > web.PageLength {
		notices = notices[:web.PageLength]
		older = noticesPath(notices[web.PageLength-1].ID)
	}
	if request.Seen(c) {
		if err := web.IgnoreOutage(s.DB.Inbox.MarkRead(ctx, player, notices)); err != nil {
			return err
		}
	}
	return s.Show(c, view.List(notices, noticesPath(before), older))
}

// alert is the notice that has just come, for a browser that takes no pushes.
func (s *server) alert(c echo.Context) error {
	ctx, player := c.Request().Context(), request.Player(c).ID
	latest, err := s.DB.Inbox.Notices(ctx, player, 0, 1)
	if err != nil {
		return err
	}
	if len(latest) == 0 || !latest[0].Unread || s.Now().Sub(latest[0].Created) > alertAge {
		return c.NoContent(http.StatusNoContent)
	}
	waiting, _, err := s.DB.Inbox.Counts(ctx, player)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, view.NewAlert(latest[0], waiting, request.Language(c)))
}

func (s *server) counts(c echo.Context) error {
	if !request.FromHTMX(c) {
		return web.Redirect(c, "/")
	}
	frame := s.Frame(c)
	if err := s.AddCounts(c, &frame); err != nil {
		return err
	}
	return s.Show(c, views.HeaderCounts(frame))
}
