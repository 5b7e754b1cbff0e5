package study

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/engine"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/study"
)

// sequel asks the engine what follows a turn in a game's last position, and the best turn there. A busy engine is no
// error, since the attempt is shown without it. The caller sees to fair play in the position itself.
func (s *server) sequel(
	c echo.Context, game []engine.Position, stakes engine.Stakes, turn engine.Turn,
) (view.Sequel, error) {
	verdict, explanation, err := s.Explain(c, game, stakes, turn)
	if web.DoWithoutEngine(c, err) {
		return view.Sequel{Busy: true}, nil
	} else if err != nil {
		return view.Sequel{}, err
	}
	return view.Sequel{Verdict: verdict, Explanation: explanation, Place: web.PlaceInLines(c)}, nil
}

// showsSequel reports whether the reply will have a verdict on the attempt. A form that was sent without script is
// only redirected to one.
func showsSequel(c echo.Context, a view.Attempt) bool {
	return !a.Trying() && (!posted(c) || request.FromHTMX(c))
}
