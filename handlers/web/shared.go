package web

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/drawn"
	"zarsiztavla/views/ui"
)

// WithBadges adds the members' badges to the context of a shared drawing.
func (s *Site) WithBadges(ctx context.Context) (context.Context, error) {
	bulletin, err := s.DB.Bulletin(ctx)
	frame := *ui.FrameOf(ctx)
	frame.Bulletin.Badges = bulletin.Badges
	return ui.WithFrame(ctx, frame), err
}

// SendPiece answers with a shared piece alone, under a Content-Type.
func SendPiece(c echo.Context, kind string, piece *drawn.Piece) error {
	reply, err := drawn.Draw(c.Request().Context(), piece.Render)
	if err != nil {
		return err
	}
	return reply.Send(c.Response(), c.Request(), http.StatusOK, kind)
}
