package web

import (
	"errors"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/enginepool"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/request"
)

// questionsInAReason is how many questions explaining a turn counts as. It takes far longer than that many, but a
// reader must still be able to go through a review without being refused.
const questionsInAReason = 3

// AskEngine is the one way from a request to the engine.
func (s *Site) AskEngine(c echo.Context, r work.Request) (work.Answer, error) {
	questions := 1
	if r.Task == work.Explain && r.Played != (engine.Turn{}) {
		questions = questionsInAReason
	}
	if err := s.ChargeTimes(c, ratelimit.Engine, questions); err != nil {
		return work.Answer{}, err
	}
	var answer work.Answer
	var err error
	request.Pass(c).Aside(func() { answer, err = s.Pool.Do(c.Request().Context(), Client(c), enginepool.Question, r) })
	if errors.Is(err, enginepool.ErrBusy) || errors.Is(err, enginepool.ErrOverloaded) {
		err = failure.RetryAfter(c, 2*time.Second, err)
	}
	return answer, err
}

// DoWithoutEngine reports whether an error says only that the engine has no time for the reader just now. The request
// is then to be answered without it, so the reply no longer asks for it to be sent again.
func DoWithoutEngine(c echo.Context, err error) bool {
	busy := errors.Is(err, enginepool.ErrBusy) || errors.Is(err, enginepool.ErrOverloaded) || errors.Is(err, errTooMany)
	if busy {
		c.Response().Header().Del("Retry-After")
	}
	return busy
}

// Client is whose share of the engine a request takes.
func Client(c echo.Context) enginepool.Client {
	return enginepool.Client{Player: request.Player(c).ID, Address: request.Address(c)}
}

// CheckFairPlay refuses the engine's opinion of where a line ends, if that would help against a person.
func (s *Site) CheckFairPlay(c echo.Context, line []engine.Position) error {
	rival, withheld, err := s.DB.Reviews.WithheldAtEnd(c.Request().Context(), request.Player(c).ID, line)
	if err != nil {
		return err
	}
	if withheld {
		return failure.InPlayError{ProtectedGame: rival}
	}
	return nil
}
