package handlers

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/club"
	"zarsiztavla/engine"
)

// inPlayError is db.ErrInPlay, with the game that is the cause.
type inPlayError struct{ club.Rival }

func (inPlayError) Error() string { return db.ErrInPlay.Error() }

func (inPlayError) Unwrap() error { return db.ErrInPlay }

// checkFairPlay refuses the engine's opinion of where a line ends, if that would help against a person.
func (s *server) checkFairPlay(c echo.Context, line []engine.Position) error {
	withheld, err := s.db.Withheld(c.Request().Context(), playerOf(c).ID, line)
	if rival, refused := withheld[len(line)-1]; refused {
		return inPlayError{rival}
	}
	return err
}
