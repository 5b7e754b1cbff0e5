package model

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// These limit the characters in a message and in a note.
const (
	MaxMessage = 500
	MaxNote    = 2000
)

// These errors say why a text can be refused.
var (
	ErrMessageLength = problem.New(problem.Invalid, "message_length", "a message is 1 to 500 characters")
	ErrNoteLength    = problem.New(problem.Invalid, "note_length", "a note is at most 2,000 characters")
)

// Message is one line of a game's chat.
type Message struct {
	ID   int64
	By   game.Seat
	Text string
	// Ply is how many turns had been played, or zero if it is from another game of the match.
	Ply  int
	Sent time.Time
	// Unread is set if the reader has yet to be shown it.
	Unread bool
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

// NoteVersion names a note's text, so that a page can say which it was opened with.
func NoteVersion(note string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(note)))[:16] }

// NoteConflict refuses a note that is too long together with what another page has saved.
type NoteConflict struct{ Other string }

func (NoteConflict) Error() string {
	return "the note has changed elsewhere, and both together are too long"
}

// NoteRevision is a note as it has been stored.
type NoteRevision struct {
	Text string
	// Kept is the part of Text, at its start, that another page had saved.
	Kept string
}

// NoteEdit is a note as a page sends it.
type NoteEdit struct {
	Text string
	// Version names the stored note that the page has seen, if any.
	Version string
	// Unanswered is a Text that the page sent earlier and got no reply to, so it may or may not have been stored.
	Unanswered string
}

// Revise applies an edit to the stored note. If another page has saved since this one loaded, the lines that the other
// page added are kept.
func Revise(stored string, edit NoteEdit) (NoteRevision, error) {
	text, err := NewNote(edit.Text)
	if err != nil || edit.Version == "" || edit.Version == NoteVersion(stored) {
		return NoteRevision{Text: text}, err
	}
	own := map[string]bool{}
	for line := range strings.SplitSeq(text+"\n"+printable(edit.Unanswered), "\n") {
		own[strings.TrimSpace(line)] = true
	}
	lines := slices.DeleteFunc(strings.Split(stored, "\n"), func(line string) bool { return own[strings.TrimSpace(line)] })
	kept := strings.Join(lines, "\n")
	if text, err = NewNote(kept + "\n" + text); err != nil {
		return NoteRevision{}, NoteConflict{kept}
	}
	return NoteRevision{text, kept}, nil
}
