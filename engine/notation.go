package engine

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// maxTurnBytes is far more than any spelling of a turn needs.
const maxTurnBytes = 200

const pointPattern = `(?:bar|off|\d{1,2})`

var (
	pairPattern = regexp.MustCompile(`^(\d) ?[-,]? ?(\d)(?: ?:| |$)`)
	// A path is one checker's way: 24/18, 24/18*/13 or 3/off(2).
	pathPattern = regexp.MustCompile(
		`^[ ,;]*(` + pointPattern + `(?: ?[-/] ?` + pointPattern + `(?: ?\*)?)+)( ?\(2\))?(?:[ ,;]+|$)`)
	pointFinder = regexp.MustCompile(`(` + pointPattern + `)( ?\*)?`)
)

// writtenTurn is a turn as someone typed it, before any rule is applied. One
// of its steps may stand for both numbers.
type writtenTurn struct {
	first, second Number
	steps         []Step
}

func readTurn(text string) (writtenTurn, error) {
	if len(text) > maxTurnBytes {
		return writtenTurn{}, ErrSyntax
	}
	text = tidy(text)
	pair := pairPattern.FindStringSubmatch(text)
	if pair == nil {
		return writtenTurn{}, ErrSyntax
	}
	w := writtenTurn{first: digit(pair[1]), second: digit(pair[2])}
	rest := strings.TrimSpace(text[len(pair[0]):])
	if rest == "pass" || rest == "gele" {
		rest = ""
	}
	for rest != "" {
		path := pathPattern.FindStringSubmatch(rest)
		if path == nil {
			return writtenTurn{}, ErrSyntax
		}
		steps, err := readPath(path[1])
		if err != nil {
			return writtenTurn{}, err
		}
		w.steps = append(w.steps, steps...)
		if twice := path[2] != ""; twice {
			w.steps = append(w.steps, steps...)
		}
		rest = rest[len(path[0]):]
	}
	if len(w.steps) > 2 {
		return writtenTurn{}, ErrTooManySteps
	}
	return w, checkPair(w.first, w.second)
}

// turkishOff also takes the word as it is typed in capitals, or with no Turkish letters.
var turkishOff = strings.NewReplacer("çık", "off", "çik", "off", "cik", "off")

// tidy undoes what keyboards and chat programs do to case, spaces and dashes.
func tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Pd, r) || r == '−':
			return '-'
		case unicode.Is(unicode.Cf, r):
			return -1
		default:
			return unicode.ToLower(r)
		}
	}, text)
	return turkishOff.Replace(strings.Join(strings.Fields(text), " "))
}

func readPath(path string) ([]Step, error) {
	var steps []Step
	var from Point
	for i, stop := range pointFinder.FindAllStringSubmatch(path, -1) {
		to, ok := readPoint(stop[1])
		if !ok || (i > 0 && from == Off) {
			return nil, ErrSyntax
		}
		if i > 0 {
			steps = append(steps, Step{from, to, stop[2] != ""})
		}
		from = to
	}
	return steps, nil
}

func readPoint(word string) (Point, bool) {
	switch word {
	case "bar":
		return Bar, true
	case "off":
		return Off, true
	default:
		n, err := strconv.ParseUint(word, 10, 8)
		return Point(n), err == nil && Point(n) <= Bar
	}
}

// RestoreTurn reads back what Turn.String wrote. It applies no rule of play,
// so a stored turn stays readable whatever is later corrected in the rules.
func RestoreTurn(text string) (Turn, error) {
	if t, exact := readExactly(text); exact {
		return t, nil
	}
	w, err := readTurn(text)
	if err != nil {
		return Turn{}, err
	}
	t := pass(w.first, w.second)
	for i, s := range w.steps {
		t = t.withStep(uint(i), s)
	}
	return t, nil
}

// readExactly reads a turn that is spelt just as Turn.String would spell it, far faster than readTurn.
func readExactly(text string) (_ Turn, exact bool) {
	pair, rest, _ := strings.Cut(text, ": ")
	if len(pair) != 2 || checkPair(Number(pair[0]-'0'), Number(pair[1]-'0')) != nil {
		return Turn{}, false
	}
	t := pass(Number(pair[0]-'0'), Number(pair[1]-'0'))
	for i := uint(0); i < 2 && rest != "" && rest != "pass"; i++ {
		var word string
		word, rest, _ = strings.Cut(rest, " ")
		word, hit := strings.CutSuffix(word, "*")
		start, end, _ := strings.Cut(word, "/")
		from, knownStart := readPoint(start)
		to, knownEnd := readPoint(end)
		if !knownStart || !knownEnd {
			return Turn{}, false
		}
		t = t.withStep(i, Step{from, to, hit})
	}
	var spelling [longestSpelling]byte
	return t, string(t.Append(spelling[:0])) == text
}

// StartFor is the opening position that a game's first turn implies, with its
// pair read strictly: the number chosen, then the opponent's.
func StartFor(firstTurn string) (Position, error) {
	w, err := readTurn(firstTurn)
	if err != nil {
		return Position{}, err
	}
	return Start(w.first, w.second)
}
