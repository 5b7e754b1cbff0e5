package record

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var (
	numbering = regexp.MustCompile(`^(\d+)\s*[.)]\s*`)
	// spacedNumber is a turn's number with no dot, as a table's row has it, and then the turn.
	spacedNumber = regexp.MustCompile(`^(\d+)\s+([1-6]{2}:.*)`)
	// turnEnd finds what follows a turn on its line: another, that one's number alone, or a tag.
	turnEnd = regexp.MustCompile(`\s(?:(?:\d+\s*[.)]\s*)?\d\s?-?\s?\d\s?:|\d+[.)]$|\[)`)
	// judgement is how a review marks a turn.
	judgement   = regexp.MustCompile(`\s*[?!]+$`)
	finalResult = regexp.MustCompile(`(?:^|\s)(?:1 ?- ?0|0 ?- ?1|(?:1/2|½) ?- ?(?:1/2|½)|\*)$`)
)

// takeTurn takes the turn that a line begins with, and its number.
func (r *reader) takeTurn(l line) (rest string, err error) {
	if l.text, err = r.takeNumber(l); err != nil || l.text == "" {
		return "", err
	}
	if end := turnEnd.FindStringIndex(l.text); end != nil && !beforeColon(l.text, end) {
		l.text, rest = l.text[:end[0]], strings.TrimSpace(l.text[end[0]:])
	}
	if rest == "" && !twoSteps.MatchString(l.text) && r.await(l) {
		return "", nil
	}
	return rest, r.game.playWithResult(l)
}

// beforeColon reports whether a match holds the text's first colon, and so is the turn's own pair.
func beforeColon(text string, found []int) bool {
	return strings.IndexByte(text[:found[1]], ':') == found[1]-1
}

// takeNumber takes off a turn's number, if it has one, and begins a game if the turn is a first.
func (r *reader) takeNumber(l line) (rest string, err error) {
	rest, digits, mistyped := l.text, "", line{}
	if found := numbering.FindStringSubmatch(l.text); found != nil {
		rest, digits = l.text[len(found[0]):], found[1]
	} else if found := spacedNumber.FindStringSubmatch(l.text); found != nil {
		rest, digits = found[2], found[1]
	}
	if r.game == nil && digits != "" && digits != "1" {
		mistyped = r.title // what passed for a title may have been turn 1
	}
	if r.game == nil || digits == "1" && r.game.played.Ply > 0 {
		if err := r.nextGame(); err != nil {
			return "", err
		}
	}
	if mistyped = cmp.Or(mistyped, r.title); mistyped.text != "" {
		return "", r.game.play(mistyped)
	}
	if digits == "" {
		return rest, nil
	}
	return rest, r.game.checkNumber(l, digits)
}

// checkNumber refuses a turn number that does not follow from the last one. As in chess, one number
// may cover a turn by each player. A game from a Position tag may begin with any number.
func (r *replay) checkNumber(l line, digits string) error {
	number, _ := strconv.Atoi(digits) // one that is too large is wrong anyway
	since := r.played.Ply - r.numberedAt
	due := r.number + since
	if number != due && (since != 2 || number != r.number+1) && (r.played.Ply > 0 || !r.has(tagPosition)) {
		return &Fault{
			Line: l.number, Turn: due, Part: InNumber, Text: digits,
			cause: fmt.Errorf("turn %d is missing: the turn here is numbered %.20s", due, digits),
		}
	}
	r.number, r.numberedAt = number, r.played.Ply
	return nil
}

// playWithResult plays a turn that may be followed by the game's result. "1-0" can also be a step,
// so the whole line is first tried as a turn.
func (r *replay) playWithResult(l line) error {
	whole := r.play(l)
	result := finalResult.FindString(l.text)
	if whole == nil || result == "" {
		return whole
	}
	if turn := strings.TrimSuffix(l.text, result); turn != "" {
		if err := r.play(line{l.number, turn}); err != nil {
			return err
		}
	}
	if result := (line{l.number, strings.TrimSpace(result)}); !r.takeResult(result) {
		return result.fault(InOutcome, fmt.Errorf("the result %s differs from the Result tag", result.text))
	}
	return nil
}

// takeResult records a result that follows the turns. It returns false if the Result tag gives a different one.
func (r *replay) takeResult(l line) bool {
	if r.has(tagResult) && resultSpellings.Replace(l.text) != resultSpellings.Replace(r.tags[tagResult].text) {
		return false
	}
	r.tags[tagResult] = l
	return true
}
