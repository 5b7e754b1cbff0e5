package pages

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// health tells a monitor whether the database works.
func (s *server) health(c echo.Context) error {
	if err := s.DB.Check(c.Request().Context()); err != nil {
		return err
	}
	return c.String(http.StatusOK, "ok\n")
}
