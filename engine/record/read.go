package record

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"regexp"
	"strconv"
	"strings"
)

var (
	// bareNumber is a turn's number on a line of its own, as a list copied from a page has it.
	bareNumber = regexp.MustCompile(`^\d{1,4}[.)]?$`)
	// bareMark is a review's mark on a line of its own, below its turn in such a list.
	bareMark = regexp.MustCompile(`^[?!]{1,2}$`)
	// bracketed begins a title as in "[Final] Ayşe and Barış", where a tag would end at the bracket.
	bracketed = regexp.MustCompile(`^\[[^"“\]]*\]\s*\pL`)
	// titleStart matches a title above the first game, which may hold a date such as 25/12 that looks like a step.
	titleStart = regexp.MustCompile(`^\pL\pL[^:]*(?:\d:\d\d)?$`)

	// errStopped tells Read that its caller has stopped the iteration.
	errStopped = errors.New("stopped")
)

// Read yields each game in r as soon as it ends, having played it through. It
// stops at the first error, which is a *Fault or ErrNoGame.
func Read(r io.Reader) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		games := reader{emit: func(g Game) bool { return yield(g, nil) }}
		if err := games.readAll(r); err != nil && !errors.Is(err, errStopped) {
			yield(Game{}, err)
		}
	}
}

// reader splits the input into games, and hands their parts to a replay.
type reader struct {
	emit func(Game) bool
	game *replay // nil until the first tag or turn
	// title holds words that stand where a turn could. They are a title if a new game follows, and otherwise a fault.
	title line
	// unfinished is the turn, or the part of a tag, that ended the last line.
	unfinished line
}

func (r *reader) readAll(input io.Reader) error {
	for l, err := range lines(input) {
		if err != nil {
			return err
		}
		if l, err = r.unwrap(l); err != nil {
			return err
		}
		if err := r.takeLine(l); err != nil {
			return err
		}
	}
	if _, err := r.unwrap(line{}); err != nil {
		return err
	}
	if r.game == nil {
		return ErrNoGame
	}
	if r.title.text != "" {
		return r.game.play(r.title)
	}
	return r.nextGame()
}

func (r *reader) takeLine(l line) (err error) {
	if r.takeWhole(l) {
		return nil
	}
	for l.text != "" {
		if l.text[0] == '[' {
			l.text, err = r.takeTag(l)
		} else {
			l.text, err = r.takeTurn(l)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// takeWhole takes a line that is a title, a bare number or mark, or a result below the turns,
// and reports whether it was one.
func (r *reader) takeWhole(l line) bool {
	underWay := r.game != nil && r.game.played.Ply > 0
	switch {
	case underWay && Result(resultSpellings.Replace(l.text)).valid():
		return r.game.takeResult(l)
	case bareMark.MatchString(l.text):
	case bareNumber.MatchString(l.text) &&
		(!underWay || strings.TrimRight(l.text, ".)") == strconv.Itoa(r.game.played.Ply+1)):
	case strings.Contains(l.text, `"]`) || l.text[0] == '[' && !bracketed.MatchString(l.text):
		return false
	case holdsPlay(l.text):
		return r.game == nil && titleStart.MatchString(l.text)
	case underWay || r.game == nil && numbering.MatchString(l.text):
		r.title = cmp.Or(r.title, l)
	default:
		return r.game == nil
	}
	return true
}

// nextGame ends the game being read, if there is one, and begins another.
func (r *reader) nextGame() error {
	if r.game != nil {
		g, err := r.game.finish()
		if err != nil {
			return err
		}
		if !r.emit(g) {
			return errStopped
		}
	}
	r.game, r.title = newReplay(), line{}
	return nil
}

func (r *reader) takeTag(l line) (rest string, err error) {
	name, value, rest, err := cutTag(l.text)
	if err != nil {
		if r.await(l) {
			return "", nil
		}
		return "", l.fault(InTag, err)
	}
	// A game with no turns ends where one of its tags is repeated. Optional tags do not count, since a
	// record may use those in any way.
	if r.game == nil || r.game.played.Ply > 0 || r.game.has(name) && !name.optional() {
		if err := r.nextGame(); err != nil {
			return "", err
		}
	}
	if name != "" {
		r.game.tags[name] = line{l.number, value}
	}
	return rest, nil
}
