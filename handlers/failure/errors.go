// Package failure turns an error into a status, a code for programs and a sentence for people.
// Expected errors are declared with problem.New. The wrappers here add what only HTTP needs.
package failure

import (
	"math"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/views/i18n"
)

type detailedError struct {
	error
	detail string
}

func (e detailedError) Unwrap() error { return e.error }

// WithDetail gives an error what its sentence is to mention, such as the field that is at fault.
func WithDetail(err error, detail string) error { return detailedError{err, detail} }

type statusError struct {
	error
	status int
}

func (e statusError) Unwrap() error { return e.error }

// WithStatus gives an error a more exact status than that of its kind.
func WithStatus(status int, err error) error { return statusError{err, status} }

// RetryAfter has a refusal say how long to wait.
func RetryAfter(c echo.Context, wait time.Duration, refusal error) error {
	seconds := strconv.Itoa(int(math.Ceil(wait.Seconds())))
	c.Response().Header().Set("Retry-After", seconds)
	return WithDetail(refusal, seconds)
}

// SectionError refuses an entry with a sentence that is not in the catalogues' section "error".
// Its code is the name of the section that the sentence is in.
type SectionError i18n.Key

func (e SectionError) Error() string { return string(e) }

// InPlayError refuses the engine's help with a position of a game in play.
// It names that game only if it is the reader's own.
type InPlayError struct{ model.ProtectedGame }

func (e InPlayError) Error() string { return e.Unwrap().Error() }

func (e InPlayError) Unwrap() error {
	if e.Game == "" {
		return model.ErrGuarded
	}
	return model.ErrInPlay
}
