package handlers

import (
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/club"
	"zarsiztavla/views"
)

// alertAge is how new a notice must be for an open tab to raise an alert.
const alertAge = time.Minute

func noticesPath(before club.NoticeID) string { return fmt.Sprint("/notifications?before=", before) }

func (s *server) notices(c echo.Context) error {
	ctx, player := c.Request().Context(), playerOf(c).ID
	given, err := optionalNumber(c, "before")
	if err != nil {
		return err
	}
	var before club.NoticeID
	if given != nil {
		before = club.NoticeID(*given)
	}
	notices, err := s.db.Notices(ctx, player, before, pageLength+1)
	if err != nil {
		return err
	}
	older := ""
	if len(notices) > pageLength {
		notices = notices[:pageLength]
		older = noticesPath(notices[pageLength-1].ID)
	}
	if shown(c) {
		if err := noted(s.db.MarkRead(ctx, player, notices)); err != nil {
			return err
		}
	}
	return s.show(c, views.Notices(notices, noticesPath(before), older))
}

// alert is the notice that has just come, for a browser that takes no pushes.
func (s *server) alert(c echo.Context) error {
	ctx, player := c.Request().Context(), playerOf(c).ID
	latest, err := s.db.Notices(ctx, player, 0, 1)
	if err != nil {
		return err
	}
	if len(latest) == 0 || !latest[0].Unread || s.now().Sub(latest[0].Created) > alertAge {
		return c.NoContent(http.StatusNoContent)
	}
	waiting, _, err := s.db.Counts(ctx, player)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, views.NewAlert(latest[0], waiting, languageOf(c)))
}

func (s *server) counts(c echo.Context) error {
	if !fromHTMX(c) {
		return redirect(c, "/")
	}
	frame := s.frame(c)
	if err := s.count(c, &frame); err != nil {
		return err
	}
	return s.show(c, views.HeaderCounts(frame))
}
