package record

import (
	"regexp"
	"strings"
)

// A mail program wraps a long line at any space, also within a tag or a turn.

// maxUnfinished is the longest start of a tag or a turn that waits for its rest.
const maxUnfinished = 200

var (
	// turnsRest begins with a step or a pass.
	turnsRest = regexp.MustCompile(`(?i)^(?:(?:bar|\d\d?) ?[-/] ?[\doç]|(?:pass|gele)(?:$|[ ?!]))`)
	twoSteps  = regexp.MustCompile(`[: ].*[-/].*[-/]`)
	// dashedPair begins a turn with a pair such as 6-5, which alone could be a step.
	dashedPair = regexp.MustCompile(`(?i)^[1-6] ?- ?[1-6](?: ?:| +(?:(?:bar|\d\d?) ?[-/]|pass|gele))`)
)

// finishes reports whether a line begins with the rest of a turn.
func finishes(next string) bool {
	return turnsRest.MatchString(next) && !dashedPair.MatchString(next) && !Result(resultSpellings.Replace(next)).valid()
}

// await keeps the end of a line for the next one to finish, and reports whether it has.
func (r *reader) await(l line) bool {
	if len(l.text) > maxUnfinished {
		return false
	}
	r.unfinished = l
	return true
}

// unwrap joins the unfinished end of the last line to the next line, if that continues it.
// Otherwise it reads the unfinished text by itself, and returns the next line unchanged.
func (r *reader) unwrap(next line) (line, error) {
	start := r.unfinished
	r.unfinished = line{}
	joined := line{next.number, start.text + " " + next.text}
	switch {
	case start.text == "":
		return next, nil
	case strings.HasPrefix(start.text, "["):
		if tagPattern.MatchString(joined.text) && !strings.HasPrefix(next.text, "[") {
			return joined, nil
		}
		return next, start.fault(InTag, errTagSyntax)
	case finishes(next.text):
		return joined, nil
	default:
		return next, r.game.playWithResult(start)
	}
}
