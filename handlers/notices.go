package handlers

import (
	"fmt"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/engine/match"
	"zarsiztavla/views"
)

func (s *server) notices(c echo.Context) error {
	ctx, player := c.Request().Context(), playerOf(c).ID
	before, err := optionalNumber(c, "before")
	if err != nil {
		return err
	}
	if before == nil {
		before = new(0)
	}
	notices, err := s.db.Notices(ctx, player, db.NoticeID(*before), pageLength+1)
	if err != nil {
		return err
	}
	older := ""
	if len(notices) > pageLength {
		notices = notices[:pageLength]
		older = fmt.Sprint("/notifications?before=", notices[pageLength-1].ID)
	}
	if shown(c) {
		if err := s.db.MarkRead(ctx, player, notices); err != nil {
			return err
		}
	}
	list := make([]views.Notice, len(notices))
	for i, n := range notices {
		list[i] = noticeView(n)
	}
	return s.show(c, views.Notices(list, older))
}

func noticeView(n db.Notice) views.Notice {
	v := views.Notice{Other: string(n.Other), Unread: n.Unread, Created: n.Created}
	if n.Game != "" {
		v.Standing, v.Path = match.Standing(n.Kind), views.GamePath(n.Game)
	} else {
		v.Declined, v.Path = n.Kind == db.NoticeDeclined, challengePath(n.Challenge)
	}
	return v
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
