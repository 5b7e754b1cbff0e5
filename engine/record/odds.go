package record

import (
	"fmt"
	"regexp"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

var (
	// givers are the words for who gives the odds, by seat. The first player is the Challenger.
	givers      = [2]tagName{tagFirst, tagSecond}
	oddsPattern = regexp.MustCompile(`^(first|second)[ :,-]*(\d+)$`)
)

// writeOdds is the value of the Odds tag, such as "Second 2". An even game has none.
func writeOdds(odds game.Odds) string {
	if odds.Size == 0 {
		return ""
	}
	return fmt.Sprint(givers[odds.Giver], " ", odds.Size)
}

// readOdds adds the Odds tag to the terms of a game that has not begun.
func (r *replay) readOdds() error {
	tag := r.tags[tagOdds]
	if tag.text == "" || tag.text == "0" {
		return nil
	}
	if parts := oddsPattern.FindStringSubmatch(lower(tag.text)); parts != nil {
		giver := first
		if parts[1] == lower(string(tagSecond)) {
			giver = first.Other()
		}
		if size, err := engine.ParseOdds(parts[2]); err == nil {
			r.played.Odds = game.OddsBy(giver, size)
			return nil
		}
	}
	return tag.fault(InOdds, fmt.Errorf(`the odds %.40q must be as in "Second 2": who gives them, and from 1 to %v`,
		tag.text, engine.MaxOdds))
}

// checkSecondsPick refuses a start, which only the first turn tells of, in which the second player holds a number that
// they have given up.
func (r *replay) checkSecondsPick(start engine.Position) error {
	if _, held := start.Pair(); !r.played.Odds.Of(first.Other()).Allows(held) {
		return fmt.Errorf("the second player cannot have picked %v: %w", held, engine.ErrGivenUp)
	}
	return nil
}
