package record

import (
	"fmt"
	"regexp"
	"strconv"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

var scorePattern = regexp.MustCompile(`^(\d) ?[-:] ?(\d)$`)

// readTerms starts the game with the ruleset and the match that its tags give. A Classic game is never part of a
// match or a tournament, so for one the tags Match, Score, Event and Round are ignored.
func (r *replay) readTerms() error {
	rules, points, score := r.tags[tagRules], r.tags[tagMatch], r.tags[tagScore]
	if !r.has(tagRules) {
		return nil
	}
	ruleset, err := engine.ParseRuleset(lower(rules.text))
	if err != nil {
		return rules.fault(InRules, fmt.Errorf("the rules %.40q are unknown; this version plays %v and %v",
			rules.text, engine.Classic, engine.Tournament))
	}
	if ruleset == engine.Classic {
		return nil
	}
	r.event, r.round = r.label(tagEvent), r.label(tagRound)
	terms, err := game.ParseTerms(ruleset.String(), points.text)
	if err != nil {
		return points.fault(InMatch, fmt.Errorf("the match %.40q: %w", points.text, err))
	}
	var before game.Match
	if terms.Points != 0 && r.has(tagScore) {
		digits := scorePattern.FindStringSubmatch(score.text)
		if digits != nil {
			before.Score[first], _ = strconv.Atoi(digits[1]) // each is one digit
			before.Score[first.Other()], _ = strconv.Atoi(digits[2])
		}
		if digits == nil || max(before.Score[0], before.Score[1]) >= int(terms.Points) {
			return score.fault(InMatch, fmt.Errorf(`the score %.40q must be as in "2-1", with both under %v`,
				score.text, terms.Points))
		}
	}
	r.played.Game = terms.NewGame(before)
	return nil
}
