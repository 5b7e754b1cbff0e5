package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/views"
)

// These routes are read by programs: monitors, crawlers and installers.

func (s *server) health(c echo.Context) error {
	if err := s.db.Check(c.Request().Context()); err != nil {
		return err
	}
	return c.String(http.StatusOK, "ok\n")
}

// robots keeps crawlers out of the pages that have no end. Games stay open to them, since
// chat programs obey it when they fetch a preview.
func robots(c echo.Context) error {
	return c.String(http.StatusOK, "User-agent: *\nDisallow: /analysis\nDisallow: /local/\nDisallow: /*/retry\n")
}

func manifest(c echo.Context) error {
	text, err := views.Manifest(languageOf(c))
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "application/manifest+json", text)
}
