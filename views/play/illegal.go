package play

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/views/i18n"
)

// rules lists the keys of rulesOfPlay, in an order that a page and its fragments share.
var rules = slices.SortedFunc(maps.Keys(rulesOfPlay), func(a, b error) int {
	return cmp.Compare(rulesOfPlay[a], rulesOfPlay[b])
})

var rulesOfPlay = map[error]i18n.Key{
	engine.ErrSyntax:        "illegal.syntax",
	engine.ErrNumberRange:   "illegal.number_range",
	engine.ErrSameNumber:    "illegal.same_number",
	engine.ErrGivenUp:       "illegal.given_up",
	engine.ErrWrongPair:     "illegal.wrong_pair",
	engine.ErrTooManySteps:  "illegal.too_many_steps",
	engine.ErrDistance:      "illegal.distance",
	engine.ErrNoChecker:     "illegal.no_checker",
	engine.ErrEnterFirst:    "illegal.enter_first",
	engine.ErrClosedPoint:   "illegal.closed_point",
	engine.ErrClosedBetween: "illegal.closed_between",
	engine.ErrNotAllHome:    "illegal.not_all_home",
	engine.ErrHigherChecker: "illegal.higher_checker",
	engine.ErrMustMove:      "illegal.must_move",
	engine.ErrPlayBoth:      "illegal.play_both",
	engine.ErrPlayLarger:    "illegal.play_larger",
	engine.ErrTwoRoutes:     "illegal.two_routes",
}

// BrokenRule returns the key of the sentence for the rule of play that err says was broken. It is empty for any other
// error. The board's script uses the same sentences to refuse a step.
func BrokenRule(err error) i18n.Key {
	for rule, key := range rulesOfPlay {
		if errors.Is(err, rule) {
			return key
		}
	}
	return ""
}
