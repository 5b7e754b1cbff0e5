package club

import (
	"errors"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"zarsiztavla/engine/match"
)

// The most characters in a message and in a note.
const (
	MaxMessage = 500
	MaxNote    = 2000
)

// Why a text can be refused.
var (
	ErrMessageLength = errors.New("a message is 1 to 500 characters")
	ErrNoteLength    = errors.New("a note is at most 2,000 characters")
)

// Message is one line of a game's chat.
type Message struct {
	ID   int64
	By   match.Seat
	Text string
	// Ply is how many turns had been played, or zero if it is from another game of the series.
	Ply  int
	Sent time.Time
}

// NewMessage checks what was typed, and makes one line of it.
func NewMessage(typed string) (string, error) {
	text := strings.Join(strings.Fields(printable(typed)), " ")
	if text == "" || utf8.RuneCountInString(text) > MaxMessage {
		return "", ErrMessageLength
	}
	return text, nil
}

// NewNote checks what was typed.
func NewNote(typed string) (string, error) {
	text := strings.TrimSpace(printable(typed))
	if utf8.RuneCountInString(text) > MaxNote {
		return "", ErrNoteLength
	}
	return text, nil
}

// printable drops control characters other than line feeds and tabs, and replaces
// bytes that are not UTF-8.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
}
