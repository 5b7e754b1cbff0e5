package model

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/runes"
	"golang.org/x/text/unicode/norm"

	"zarsiztavla/engine/problem"
)

// These limit the characters in the name of a club or a tournament, and in a description or an announcement.
const (
	MaxTitle = 60
	MaxText  = 1000
)

// These errors say why such a name or text can be refused.
var (
	ErrTitle = problem.New(problem.Invalid, "title_form",
		"a name is 1 to 60 characters, with a letter or a digit among them")
	ErrTextLength = problem.New(problem.Invalid, "text_length",
		"a description or an announcement is at most 1,000 characters")
	ErrNoText = problem.New(problem.Invalid, "no_text", "an announcement cannot be empty")
)

// NewTitle checks the name of a club or a tournament, and makes one line of it that cannot reorder the text around it.
func NewTitle(typed string) (string, error) {
	plain := runes.Remove(runes.In(unicode.Bidi_Control)).String(norm.NFC.String(printable(typed)))
	title := strings.Join(strings.Fields(plain), " ")
	legible := strings.ContainsFunc(title, func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit) })
	if !legible || utf8.RuneCountInString(title) > MaxTitle {
		return "", ErrTitle
	}
	return title, nil
}

// NewText checks a description or an announcement.
func NewText(typed string) (string, error) {
	text := strings.TrimSpace(norm.NFC.String(printable(typed)))
	if utf8.RuneCountInString(text) > MaxText {
		return "", ErrTextLength
	}
	return text, nil
}
