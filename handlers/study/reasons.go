package study

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/review"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/replay"
)

// explain gives a step the explanations that it shows. A step does not ask the engine: the page asks again with "why"
// while any is missing. Each such request works out one, so that each is shown as soon as it is known. A page that is
// opened at a marked turn has its reason at once.
func (s *server) explain(c echo.Context, m *replay.Step) error {
	plies := m.ToExplain()
	if len(plies) == 0 {
		return nil
	}
	kept, err := s.DB.Reviews.Explanations(c.Request().Context(), m.ID)
	if err != nil {
		return err
	}
	waits := c.QueryParam("why") == "on" || m.Ply > 0 && !request.FromHTMX(c) && request.Seen(c)
	m.Explanations = map[int]review.Explanation{}
	for _, ply := range plies {
		e, known := kept[ply]
		if !known && !waits {
			continue
		}
		if !known {
			if e, err = s.ExplainReviewed(c, m.Replay, ply); web.DoWithoutEngine(c, err) {
				m.EngineBusy = true
				return nil
			} else if err != nil {
				return err
			}
			waits = false
		}
		if m.Explanations[ply], err = s.FairLines(c, m.Positions()[:ply+1], e); err != nil {
			return err
		}
	}
	return nil
}
