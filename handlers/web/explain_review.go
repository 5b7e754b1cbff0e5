package web

import (
	"errors"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/review"
	"zarsiztavla/handlers/enginepool"
)

// ExplainReviewed works out the explanation of a reviewed game's turn after so many, and keeps it with the review.
func (s *Site) ExplainReviewed(c echo.Context, r model.Replay, ply int) (review.Explanation, error) {
	_, e, err := s.Explain(c, r.Positions()[:ply+1], r.Stakes(), r.Turns[ply])
	if err != nil {
		return e, err
	}
	return e, IgnoreOutage(s.DB.Reviews.KeepExplanation(c.Request().Context(), r.ID, ply, e))
}

// EngineRefused reports whether an error says only that the engine has no time for the reader just now.
func EngineRefused(err error) bool {
	return errors.Is(err, enginepool.ErrBusy) || errors.Is(err, enginepool.ErrOverloaded) || errors.Is(err, errTooMany)
}
