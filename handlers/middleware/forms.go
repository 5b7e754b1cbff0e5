package middleware

import (
	"bytes"
	"errors"
	"io"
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

func bodyLimit(c echo.Context) int64 {
	if c.Path() == route.Imports {
		return maxUploadBytes
	}
	return maxFormBytes
}

// bodyBytes is the most that receiveBody will read. A body that is declared too large is never read.
func bodyBytes(c echo.Context) int {
	switch r := c.Request(); {
	case r.Method != http.MethodPost || r.ContentLength > bodyLimit(c):
		return 0
	case r.ContentLength < 0:
		return int(bodyLimit(c)) + 1
	default:
		return int(r.ContentLength)
	}
}

// receiveBody takes a posted body into memory, so that nothing later waits for its sender.
func receiveBody(c echo.Context) error {
	most := bodyBytes(c)
	if most == 0 {
		return nil
	}
	body, err := io.ReadAll(io.LimitReader(c.Request().Body, int64(most)))
	if err != nil {
		return errMalformed
	}
	c.Request().Body = io.NopCloser(bytes.NewReader(body))
	return nil
}

// readForm parses a posted form once, so that a field that could not be read
// is never taken for an empty one.
func readForm(c echo.Context) error {
	r := c.Request()
	if r.Method != http.MethodPost {
		return nil
	}
	limit, tooLarge, parse := bodyLimit(c), errTooLarge, r.ParseForm
	if c.Path() == route.Imports {
		tooLarge = errUploadTooLarge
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
