package handlers

import (
	"errors"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/coach"
	"zarsiztavla/handlers/think"
)

// consult is the one way from a request to the engine.
func (s *server) consult(c echo.Context, work func(*coach.Coach) error) error {
	if err := s.charge(c, thinking); err != nil {
		return err
	}
	err := s.thread.Ask(c.Request().Context(), work)
	if errors.Is(err, think.ErrBusy) {
		return retryAfter(c, 2*time.Second, err)
	}
	return err
}
