package record

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

type tagName string

const (
	tagRules       tagName = "Rules"
	tagEvent       tagName = "Event"
	tagRound       tagName = "Round"
	tagDate        tagName = "Date"
	tagFirst       tagName = "First"
	tagSecond      tagName = "Second"
	tagMatch       tagName = "Match"
	tagScore       tagName = "Score"
	tagTimeControl tagName = "TimeControl"
	tagOdds        tagName = "Odds"
	tagPicks       tagName = "Picks"
	tagPosition    tagName = "Position"
	tagResult      tagName = "Result"
	tagReason      tagName = "Reason"
)

var knownTags = []tagName{
	tagRules, tagEvent, tagRound, tagDate, tagFirst, tagSecond, tagMatch, tagScore, tagTimeControl,
	tagOdds, tagPicks, tagPosition, tagResult, tagReason,
}

var (
	// Curly quotes are what a word processor makes of straight ones.
	tagPattern   = regexp.MustCompile(`^\[\s*([^\s"“\[\]]+)\s*(?:"((?:[^"\\]|\\.)*)"|[“”]([^“”]*)[“”])\s*\]\s*`)
	tagUnescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`)

	errTagSyntax = errors.New(`a tag is written as in [Result "1-0"]`)
)

// cutTag takes the tag that text begins with. An unknown tag has no name.
func cutTag(text string) (name tagName, value, rest string, err error) {
	parts := tagPattern.FindStringSubmatch(text)
	if parts == nil {
		return "", "", "", errTagSyntax
	}
	for _, known := range knownTags {
		if lower(parts[1]) == lower(string(known)) {
			name = known
		}
	}
	return name, printable(tagUnescaper.Replace(parts[2] + parts[3])), text[len(parts[0]):], nil
}

// lower also undoes a change of case made under Turkish rules.
func lower(word string) string { return strings.ReplaceAll(strings.ToLower(word), "ı", "i") }

// printable drops the characters that would steer a terminal, or reorder the text around them.
func printable(value string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		default:
			return r
		}
	}, value))
}

// optional reports whether a tag was added after the first version of the format. Older records may
// use such a tag for something else.
func (name tagName) optional() bool {
	return slices.Contains([]tagName{tagMatch, tagScore, tagTimeControl, tagEvent, tagRound}, name)
}
