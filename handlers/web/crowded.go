package web

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/request"
	"zarsiztavla/views"
	"zarsiztavla/views/ui"
)

var errCrowded = problem.New(problem.Unavailable, "crowded", "too many requests are in flight")

// RefuseCrowded answers a request for which there is no room. Unlike Fail, it reads nothing and logs nothing.
func (s *Site) RefuseCrowded(c echo.Context, status int) error {
	_, reason := failure.Explain(c, failure.RetryAfter(c, 2*time.Second, errCrowded))
	switch {
	case fromProgram(c):
		return c.JSON(status, errorReply{reason, failure.Code(errCrowded)})
	case request.FromHTMX(c):
		c.Response().Header().Set("HX-Retarget", "#toast")
		return write(c, status, views.Toast(reason), ui.Frame{Language: request.Language(c), Now: s.Now()})
	default:
		c.Response().Header().Set("Content-Type", echo.MIMETextHTMLCharsetUTF8)
		c.Response().WriteHeader(status)
		theme := request.Preferences(c).Of(account.Theme)
		page := views.Crowded(request.Language(c), theme, reason, c.Request().Method == http.MethodPost)
		return page.Render(c.Request().Context(), c.Response())
	}
}
