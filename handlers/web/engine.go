package web

import (
	"errors"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/enginepool"
	"zarsiztavla/handlers/ratelimit"
)

// AskEngine is the one way from a request to the engine.
func (s *Site) AskEngine(c echo.Context, r work.Request) (work.Answer, error) {
	if err := s.Charge(c, ratelimit.Engine); err != nil {
		return work.Answer{}, err
	}
	answer, err := s.Thread.Do(c.Request().Context(), Client(c), enginepool.Question, r)
	if errors.Is(err, enginepool.ErrBusy) {
		err = RetryAfter(c, 2*time.Second, err)
	}
	return answer, err
}

// Client is whose share of the engine a request takes.
func Client(c echo.Context) enginepool.Client {
	return enginepool.Client{Player: Player(c).ID, Address: Address(c)}
}

// InPlayError is a refusal by fair play, with the game that is the cause if that is the asker's own.
type InPlayError struct{ model.ProtectedGame }

func (e InPlayError) Error() string { return e.Unwrap().Error() }

func (e InPlayError) Unwrap() error {
	if e.Game == "" {
		return model.ErrGuarded
	}
	return model.ErrInPlay
}

// CheckFairPlay refuses the engine's opinion of where a line ends, if that would help against a person.
func (s *Site) CheckFairPlay(c echo.Context, line []engine.Position) error {
	withheld, err := s.DB.Reviews.Withheld(c.Request().Context(), Player(c).ID, line)
	if err != nil {
		return err
	}
	if rival, refused := withheld[len(line)-1]; refused {
		return InPlayError{rival}
	}
	return nil
}
