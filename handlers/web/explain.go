package web

import (
	"crypto/sha256"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/request"
	"zarsiztavla/views/why"
)

// Explanations keeps the engine's latest, by a digest of the request, so that stepping through a line costs nothing.
type Explanations = lru.Cache[[sha256.Size]byte, work.Answer]

// NewExplanations makes an empty cache.
func NewExplanations() *Explanations {
	kept, _ := lru.New[[sha256.Size]byte, work.Answer](4000) // only a size below 1 is an error
	return kept
}

// Explain returns the verdict on a turn in a game's last position, with what follows it and why it is worse than the
// best. With the zero Turn it returns only the best line. The lines are cut by FairLines, and the caller sees to fair
// play in the position itself.
func (s *Site) Explain(
	c echo.Context, game []engine.Position, stakes engine.Stakes, turn engine.Turn,
) (review.Verdict, review.Explanation, error) {
	v, e, err := s.explainWhole(c, game, stakes, turn)
	if err != nil {
		return v, e, err
	}
	e, err = s.FairLines(c, game, e)
	return v, e, err
}

// explainWhole is Explain before any line is cut, which is the same for every reader.
func (s *Site) explainWhole(
	c echo.Context, game []engine.Position, stakes engine.Stakes, turn engine.Turn,
) (review.Verdict, review.Explanation, error) {
	asked := work.Request{Task: work.Explain, Game: game, Stakes: stakes, Played: turn}
	text, err := json.Marshal(asked)
	if err != nil {
		return review.Verdict{}, review.Explanation{}, err
	}
	key := sha256.Sum256(text)
	answer, kept := s.Explanations.Get(key)
	if !kept {
		if answer, err = s.AskEngine(c, asked); err != nil {
			return review.Verdict{}, review.Explanation{}, err
		}
		s.Explanations.Add(key, answer)
	}
	return answer.Verdict, answer.Explanation, nil
}

// ExplainReviewed works out the explanation of a reviewed game's turn after so many, and keeps it with the review.
// It must pass through FairLines before it is shown.
func (s *Site) ExplainReviewed(c echo.Context, r model.Replay, ply int) (review.Explanation, error) {
	_, e, err := s.explainWhole(c, r.Positions()[:ply+1], r.Stakes(), r.Turns[ply])
	if err != nil {
		return e, err
	}
	return e, IgnoreOutage(s.DB.Reviews.KeepExplanation(c.Request().Context(), r.ID, ply, e))
}

// FairLines ends each line of an explanation where it comes to a position that fair play withholds from the reader.
func (s *Site) FairLines(c echo.Context, game []engine.Position, e review.Explanation) (review.Explanation, error) {
	var lengths [2]int
	for i, line := range [][]engine.Turn{e.Line, e.BestLine} {
		if lengths[i] = len(line); len(line) < 2 {
			continue
		}
		ahead := game[len(game)-1].Positions(line)[1:len(line)]
		withheld, err := s.DB.Reviews.Withheld(c.Request().Context(), request.Player(c).ID, ahead)
		if err != nil {
			return review.Explanation{}, err
		}
		if len(withheld) > 0 {
			lengths[i] = 1 + slices.Min(slices.Collect(maps.Keys(withheld)))
		}
	}
	return e.Cut(lengths[0], lengths[1]), nil
}

// PlaceInLines reads which step of which line a request asks to see. It is zero if the request names none.
func PlaceInLines(c echo.Context) why.Place {
	step, err := strconv.Atoi(c.QueryParam("step"))
	if err != nil || step < 1 {
		return why.Place{}
	}
	return why.Place{Best: c.QueryParam("line") == "best", Step: min(step, review.LineLength)}
}
