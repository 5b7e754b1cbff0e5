package record

import (
	"regexp"
	"strings"
)

const (
	clock = `\d\d?[:.]\d\d(?::\d\d)?(?: ?(?i:[ap]m))?`
	day   = `\d{1,4}[./-]\d\d?[./-]\d{2,4}`
)

// These patterns match what chat programs put around a message that is copied out of them.
var (
	// chatMarkup matches the marks of a quotation, of code, and of a message that was edited.
	chatMarkup = regexp.MustCompile("^(?:\\s*>)+|```(?:text|pgn)?|^\\s*`|`\\s*$|<[\\pL ]+>\\s*$")
	// sender is a time and a name, or a name alone, and a colon.
	sender = regexp.MustCompile(`^(?:(?:\[[^\]"]*` + clock + `[^\]"]*\]|` +
		day + `,? (?:\pL+ )?` + clock + ` -) [^:]{1,40}|\pL[^:\[{"]{0,39}):(?: +|$)`)
	// heading stands on a line above a message: a name and then a time.
	heading = regexp.MustCompile(`^\pL[^{}"]{0,80}[\s\[]` + clock + `\]?:?$`)
)

var (
	timeOrDate = regexp.MustCompile(`\b\d\d?:\d\d(?:$|[^\d/-])|\b\d\d?/\d\d?/\d{4}\b`)
	// playLike is a step, a pass, or a pair and its colon.
	playLike = regexp.MustCompile(
		`(?i)(?:bar|\d) ?/ ?(?:off|çık|\d)|\d\W*(?:pass|gele)\b|\b[1-6] ?[-,]? ?[1-6] ?:|\b[1-6]{2} +\d\d?-\d`)
)

// holdsPlay reports whether text may be a turn, however badly typed. Such text is never skipped.
func holdsPlay(text string) bool { return playLike.MatchString(timeOrDate.ReplaceAllString(text, " ")) }

// chatStripper takes off what a chat has added to a record.
type chatStripper struct {
	// talking is set while reading a message in which no part of a record has been seen so far.
	talking bool
}

// strip returns the part of a line that belongs to a record. It returns nothing for a line of ordinary talk.
func (c *chatStripper) strip(text string) string {
	text = strings.TrimSpace(chatMarkup.ReplaceAllString(text, ""))
	message := text[len(sender.FindString(text)):]
	switch {
	case !c.talking && turnsRest.MatchString(text) && !timeOrDate.MatchString(text): // "bar/22 3. 61:" is no sender
		return text
	case message == text && heading.MatchString(text) && !holdsPlay(text):
		c.talking = true
	case holdsPlay(message) || strings.Contains(message, "{") || strings.HasPrefix(message, "["):
		c.talking = false
		return message
	case message != text:
		c.talking = true
	case !c.talking:
		return text
	}
	return ""
}
