package middleware

import (
	"errors"
	"mime"
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/web"
)

const (
	maxFormBytes   = 32 << 10
	maxUploadBytes = 1536 << 10
)

var (
	errTooLarge       = web.Refusal{Status: http.StatusRequestEntityTooLarge, Key: "error.too_large"}
	errUploadTooLarge = web.Refusal{Status: http.StatusRequestEntityTooLarge, Key: "error.upload_too_large"}
	errMalformed      = web.Refusal{Status: http.StatusBadRequest, Key: "error.malformed"}
	errNotAForm       = web.Refusal{Status: http.StatusUnsupportedMediaType, Key: "error.not_a_form"}
)

// readForm parses a posted form once, so that a field that could not be read
// is never taken for an empty one.
func readForm(c echo.Context) error {
	r := c.Request()
	if r.Method != http.MethodPost {
		return nil
	}
	limit, tooLarge, parse := int64(maxFormBytes), errTooLarge, r.ParseForm
	if c.Path() == web.ImportsRoute {
		limit, tooLarge = maxUploadBytes, errUploadTooLarge
	}
	switch kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); {
	case r.ContentLength > limit:
		return tooLarge
	case kind == echo.MIMEMultipartForm && c.Path() == web.ImportsRoute:
		parse = func() error { return r.ParseMultipartForm(limit) } // all in memory
	case r.ContentLength != 0 && kind != echo.MIMEApplicationForm:
		return errNotAForm
	}
	r.Body = http.MaxBytesReader(c.Response(), r.Body, limit)
	err := parse()
	if _, past := errors.AsType[*http.MaxBytesError](err); past {
		return tooLarge
	} else if err != nil {
		return errMalformed
	}
	return nil
}
