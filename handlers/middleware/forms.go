package middleware

import (
	"errors"
	"mime"
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/route"
)

const (
	maxFormBytes   = 32 << 10
	maxUploadBytes = 1536 << 10
)

var (
	errTooLarge = failure.WithStatus(http.StatusRequestEntityTooLarge,
		problem.New(problem.Invalid, "too_large", "the form is too large"))
	errUploadTooLarge = failure.WithStatus(http.StatusRequestEntityTooLarge,
		problem.New(problem.Invalid, "upload_too_large", "the upload is too large"))
	errMalformed = failure.WithStatus(http.StatusBadRequest,
		problem.New(problem.Invalid, "malformed", "the form cannot be read"))
	errNotAForm = failure.WithStatus(http.StatusUnsupportedMediaType,
		problem.New(problem.Invalid, "not_a_form", "the body is not a form"))
)

// readForm parses a posted form once, so that a field that could not be read
// is never taken for an empty one.
func readForm(c echo.Context) error {
	r := c.Request()
	if r.Method != http.MethodPost {
		return nil
	}
	limit, tooLarge, parse := int64(maxFormBytes), errTooLarge, r.ParseForm
	if c.Path() == route.Imports {
		limit, tooLarge = maxUploadBytes, errUploadTooLarge
	}
	switch kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); {
	case r.ContentLength > limit:
		return tooLarge
	case kind == echo.MIMEMultipartForm && c.Path() == route.Imports:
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
