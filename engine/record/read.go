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
	// turnStart finds a turn that follows another on the same line.
	turnStart = regexp.MustCompile(`\s(?:\d+\s*[.)]\s*)?\d\s?-?\s?\d\s?:`)
	numbering = regexp.MustCompile(`^(\d+)\s*[.)]\s*`)
	// bareNumber is a turn's number on a line of its own, as a list copied from a page has it.
	bareNumber = regexp.MustCompile(`^\d{1,4}[.)]?$`)
	// judgement is how a review marks a turn.
	judgement = regexp.MustCompile(`\s*[?!]+$`)
	// bracketed begins a title as in "[Final] Ayşe and Barış", where a tag would end at the bracket.
	bracketed = regexp.MustCompile(`^\[[^"“\]]*\]\s*\pL`)
	// lead is the start of a title that may have a date such as 25/12 in it.
	lead = regexp.MustCompile(`^\pL\pL[^:]*(?:\d:\d\d)?$`)

	// errStopped passes up that the caller wants no more games.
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
	// title is words where a turn could be. They are a fault unless a new game follows.
	title line
}

func (r *reader) readAll(input io.Reader) error {
	for l, err := range lines(input) {
		if err != nil {
			return err
		}
		if r.takeWhole(l) {
			continue
		}
		for l.text != "" {
			take := r.takeTurn
			if l.text[0] == '[' {
				take = r.takeTag
			}
			if l.text, err = take(l); err != nil {
				return err
			}
		}
	}
	if r.game == nil {
		return ErrNoGame
	}
	if r.title.text != "" {
		return r.game.play(r.title)
	}
	return r.nextGame()
}

// takeWhole takes a line that is a title, a bare number, or a result below the turns,
// and reports whether it was one.
func (r *reader) takeWhole(l line) bool {
	underWay := r.game != nil && r.game.match.Ply > 0
	switch result := resultSpellings.Replace(l.text); {
	case underWay && Result(result).valid():
		if r.game.has(tagResult) && result != resultSpellings.Replace(r.game.tags[tagResult].text) {
			return false
		}
		r.game.tags[tagResult] = l
	case bareNumber.MatchString(l.text) && (!underWay || strings.TrimRight(l.text, ".)") == strconv.Itoa(r.game.match.Ply+1)):
	case strings.Contains(l.text, `"]`) || l.text[0] == '[' && !bracketed.MatchString(l.text):
		return false
	case holdsPlay(l.text):
		return r.game == nil && lead.MatchString(l.text)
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
		return "", l.fault(InTag, err)
	}
	// A game with no turns ends where one of its tags comes again. A Classic record may use
	// those of a match in any way.
	if r.game == nil || r.game.match.Ply > 0 || r.game.has(name) && name != tagMatch && name != tagScore {
		if err := r.nextGame(); err != nil {
			return "", err
		}
	}
	if name != "" {
		r.game.tags[name] = line{l.number, value}
	}
	return rest, nil
}

func (r *reader) takeTurn(l line) (rest string, err error) {
	first, mistyped := false, line{}
	if number := numbering.FindStringSubmatch(l.text); number != nil {
		first, l.text = number[1] == "1", l.text[len(number[0]):]
		if r.game == nil && !first {
			mistyped = r.title // what passed for a title may have been turn 1
		}
	}
	if r.game == nil || (first && r.game.match.Ply > 0) {
		if err := r.nextGame(); err != nil {
			return "", err
		}
	}
	if mistyped = cmp.Or(mistyped, r.title); mistyped.text != "" {
		return "", r.game.play(mistyped)
	}
	if colon := strings.IndexByte(l.text, ':'); colon >= 0 {
		if next := turnStart.FindStringIndex(l.text[colon:]); next != nil {
			l.text, rest = l.text[:colon+next[0]], strings.TrimSpace(l.text[colon+next[0]:])
		}
	}
	l.text = judgement.ReplaceAllString(l.text, "")
	return rest, r.game.play(l)
}
