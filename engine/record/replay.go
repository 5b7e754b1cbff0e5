package record

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

// first is the seat given to a record's first player, since it is the one
// that starts after a second tie.
const first = game.Accepter

// maxLabelLength is as much of a date, an event or a round as is kept.
const maxLabelLength = 70

var (
	picksPattern = regexp.MustCompile(`^(\d) ?- ?(\d)(?:[ ,]+(\d) ?- ?(\d))?$`)

	errPicksSyntax = errors.New(`the picks are one or two rounds, as in "6-6 5-3"`)
	errPicksOrder  = errors.New("the higher pick moves first, so it is written first")
	errPicksTied   = errors.New("the picks end in a tie, so no pair was formed")
)

// replay plays one game of a record under the rules of package game.
type replay struct {
	tags   map[tagName]line
	played game.Line
	start  engine.Position // zero until the first turn, unless there is a Position tag
	picks  []game.Picks
	// event and round are kept only under Tournament rules.
	event, round string
	// begun is set once the tags have been applied.
	begun bool
	// number is the latest turn number that the record wrote, and numberedAt is that turn's ply.
	number, numberedAt int
}

func newReplay() *replay {
	return &replay{tags: map[tagName]line{}, played: game.Line{Game: game.New()}, number: 1}
}

func (r *replay) has(name tagName) bool { return r.tags[name].number != 0 }

func (r *replay) label(name tagName) string {
	return fmt.Sprintf("%.*s", maxLabelLength, r.tags[name].text)
}

// setUp applies the tags that say how the game began.
func (r *replay) setUp() error {
	if err := r.readTerms(); err != nil {
		return err
	}
	if err := r.readOdds(); err != nil {
		return err
	}
	if picks := r.tags[tagPicks]; picks.text != "" {
		if err := r.pick(picks.text); err != nil {
			return picks.fault(InPicks, err)
		}
	}
	if position := r.tags[tagPosition]; r.has(tagPosition) {
		p, err := engine.ParsePosition(position.text)
		if err != nil {
			return position.fault(InPosition, err)
		}
		if p.Over() {
			return position.fault(InPosition, engine.ErrGameOver)
		}
		r.start, r.played.Game = p, r.played.From(p, first)
	}
	return nil
}

func (r *replay) pick(text string) error {
	digits := picksPattern.FindStringSubmatch(text)
	if digits == nil {
		return errPicksSyntax
	}
	for rest := strings.Join(digits[1:], ""); rest != ""; rest = rest[2:] {
		if r.played.Started() {
			return errors.New("only a tie is followed by a second round of picks")
		}
		round := game.Picks{engine.Number(rest[0] - '0'), engine.Number(rest[1] - '0')}
		for i, seat := range [2]game.Seat{first, first.Other()} {
			if err := r.played.Do(seat, game.Pick{Number: round[i]}); err != nil {
				return err
			}
		}
		r.picks = append(r.picks, round)
	}
	if r.played.Started() && r.played.First != first {
		return errPicksOrder
	}
	return nil
}

// begin calls setUp, unless an earlier call has succeeded.
func (r *replay) begin() error {
	if r.begun {
		return nil
	}
	r.picks, r.played.Game = nil, game.New()
	if err := r.setUp(); err != nil {
		return err
	}
	r.begun = true
	return nil
}

// play plays the turn on a line. It changes nothing if it refuses the turn.
func (r *replay) play(l line) error {
	if err := r.begin(); err != nil {
		return err
	}
	text := judgement.ReplaceAllString(l.text, "")
	if err := r.playTurn(text); err != nil {
		turn := r.played.Ply + 1
		if r.has(tagPosition) { // its numbers may go on from an earlier part of the game
			turn = r.number + r.played.Ply - r.numberedAt
		}
		return &Fault{Line: l.number, Turn: turn, Part: InTurn, Text: text, cause: turnError(turn, text, err)}
	}
	return nil
}

// turnError quotes the turn, unless the rule that it breaks names a step of it.
func turnError(turn int, text string, rule error) error {
	if refusal, ok := errors.AsType[*engine.Refusal](rule); ok && strings.Contains(refusal.Detail, "/") {
		return fmt.Errorf("turn %d: %w", turn, rule)
	}
	return fmt.Errorf("turn %d, %.40q: %w", turn, text, rule)
}

func (r *replay) playTurn(text string) error {
	if !r.played.Started() {
		if len(r.picks) > 0 {
			return errPicksTied
		}
		p, err := engine.StartFor(text)
		if err != nil {
			return err
		}
		if err := r.checkSecondsPick(p); err != nil {
			return err
		}
		r.played.Game = r.played.From(p, first)
	}
	if r.played.Ply == 0 {
		r.start = r.played.Position
	}
	if r.played.Over() {
		return fmt.Errorf("%w (%s)", engine.ErrGameOver, r.played.Reason)
	}
	return r.played.Play(text)
}

func (r *replay) finish() (Game, error) {
	if err := r.begin(); err != nil {
		return Game{}, err
	}
	result, reason, err := outcome(r.played.State, r.tags[tagResult], r.tags[tagReason])
	if err != nil {
		return Game{}, err
	}
	control, _ := game.ParseTimeControl(r.tags[tagTimeControl].text) // PGN has other forms, which are passed over
	return Game{
		Names:     [2]string{r.tags[tagFirst].text, r.tags[tagSecond].text},
		date:      r.label(tagDate),
		event:     r.event,
		round:     r.round,
		picks:     r.picks,
		Start:     r.played.Odds.Apply(cmp.Or(r.start, r.played.Position, engine.DefaultStart()), first),
		Elsewhere: r.has(tagPosition),
		Turns:     r.played.Turns,
		Result:    result,
		Reason:    reason,
		Ruleset:   r.played.Ruleset,
		Points:    r.played.Points,
		Score:     r.played.Before.Score.For(first),
		Odds:      r.played.Odds.For(first),
		Control:   control,
	}, nil
}
