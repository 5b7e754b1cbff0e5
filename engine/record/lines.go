package record

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxLineBytes = 64 << 10

var (
	errLongLine    = fmt.Errorf("the line is longer than %d bytes", maxLineBytes)
	errOpenComment = errors.New("the comment that opens here is never closed with }")
	errNotText     = errors.New("this is not text; save the record as UTF-8")
)

// line is a piece of the input with the number of the line it stands on.
type line struct {
	number int
	text   string
}

// lines yields the lines of r that say something, as UTF-8 and without their
// comments or what a chat has added.
// It reads UTF-8, UTF-16 with a byte order mark, and Windows-1254.
func lines(r io.Reader) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		scanner := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(encoding.Nop.NewDecoder())))
		scanner.Buffer(nil, maxLineBytes)
		scanner.Split(splitLines())
		var comments commentStripper
		var chat chatStripper
		l := line{number: 1}
		for ; scanner.Scan(); l.number++ {
			if l.text = decode(scanner.Text()); strings.ContainsRune(l.text, 0) {
				yield(l, l.fault(InText, errNotText))
				return
			}
			if comments.openedAt == 0 {
				l.text = chat.strip(l.text)
			}
			if l.text = comments.strip(l); l.text != "" && !yield(l, nil) {
				return
			}
		}
		switch err := scanner.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			yield(l, l.fault(InText, errLongLine))
		case err != nil:
			yield(l, l.fault(InText, err))
		case comments.openedAt != 0:
			yield(l, line{number: comments.openedAt}.fault(InComment, errOpenComment))
		}
	}
}

// splitLines ends a line at LF, CR or CRLF, without waiting to see which.
func splitLines() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		for i := start; i < len(data); i++ {
			if data[i] == '\n' || data[i] == '\r' {
				afterCR = data[i] == '\r'
				return i + 1, data[start:i], nil
			}
		}
		if atEOF && len(data) > start {
			return len(data), data[start:], nil
		}
		return 0, nil, nil
	}
}

// plainMarks drops invisible characters, and turns unusual spaces and dashes into ASCII ones.
var plainMarks = strings.NewReplacer(
	"\ufeff", "", "\u200b", "", "\u200e", "", "\u200f", "",
	"\u00a0", " ", "\u202f", " ",
	"–", "-", "—", "-", "‑", "-", "‒", "-", "―", "-", "−", "-",
)

func decode(text string) string {
	if !utf8.ValidString(text) {
		text, _ = charmap.Windows1254.NewDecoder().String(text) // every byte decodes to something
	}
	return plainMarks.Replace(text)
}

// commentStripper drops {comments}, which may span lines.
type commentStripper struct{ openedAt int }

func (c *commentStripper) strip(l line) string {
	var kept strings.Builder
	tags := true // cleared at the first [ that opens no tag, so that a line of brackets takes linear time
	for rest := l.text; rest != ""; {
		size := 1
		switch {
		case c.openedAt != 0:
			if rest[0] == '}' {
				c.openedAt = 0
			}
		case rest[0] == '{':
			c.openedAt = l.number
			kept.WriteByte(' ')
		default:
			if rest[0] == '[' && tags { // a brace in a tag's value opens no comment
				tag := tagPattern.FindString(rest)
				size, tags = max(1, len(tag)), tag != ""
			}
			kept.WriteString(rest[:size])
		}
		rest = rest[size:]
	}
	return strings.TrimSpace(kept.String())
}
