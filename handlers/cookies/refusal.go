package cookies

import (
	"net/url"
	"time"

	"github.com/labstack/echo/v4"
)

const refusalCookie = "tavla_refusal"

// ShowRefusal has the next page say why something was not done.
func ShowRefusal(c echo.Context, reason string) {
	Set(c, refusalCookie, url.QueryEscape(reason), time.Minute)
}

// TakeRefusal is the reason that ShowRefusal left, or empty.
func TakeRefusal(c echo.Context) string {
	reason, _ := url.QueryUnescape(Get(c, refusalCookie)) // What cannot be read is not shown.
	if reason != "" {
		Clear(c, refusalCookie)
	}
	return reason
}
