package record

import (
	"regexp"
	"strings"
)

// What chat programs put around a message that is copied out of them.
const (
	clock = `\d\d?[:.]\d\d(?::\d\d)?(?: ?(?i:[ap]m|öö|ös))?`
	day   = `\d{1,4}[./-]\d\d?[./-]\d{2,4}`
	stamp = `(?:(?:` + day + `,? )?` + clock + `(?:,? ` + day + `)?)`
)

var (
	// quoting is the marks of a quotation or of code.
	quoting = regexp.MustCompile("^(?:\\s*>)+|```(?:text|pgn)?|^\\s*`|`\\s*$")
	// sender is a time and a name, or a name alone, and a colon.
	sender = regexp.MustCompile(`^(?:(?:\[` + stamp + `\]|` + day + `,? ` + clock + ` -) [^:]{1,40}|\pL[^:\[{"]{0,39}):(?: +|$)`)
	// heading stands on a line above a message: a name and then a time.
	heading = regexp.MustCompile(`^\pL[^:\[{"]{0,60}(?:, \[` + stamp + `\]|[ —-] ` + stamp + `| at ` + clock + `)$`)
	// recordStart is how a line of a record can begin.
	recordStart = regexp.MustCompile(`^(?:[\[{]|\d+\s*[.)]|\d\s?[-,]?\s?\d\s?[: ]|[01]-[01]$|1/2)`)
)

// unchat is the part of a line that belongs to a record. Of a message that is only
// talk, that is nothing.
func unchat(text string) string {
	text = strings.TrimSpace(quoting.ReplaceAllString(text, ""))
	if heading.MatchString(text) {
		return ""
	}
	message := text[len(sender.FindString(text)):]
	switch {
	case message == text || recordStart.MatchString(message):
		return message
	case turnInside.MatchString(text) || strings.ContainsAny(text, "{}"):
		return text
	default:
		return ""
	}
}
