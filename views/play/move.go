package play

import (
	"context"

	"github.com/a-h/templ"

	"zarsiztavla/db/account"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/board"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

// TurnInput is a turn that the reader is to make. Its steps are made in the browser,
// and nothing is sent until it is confirmed.
type TurnInput struct {
	game.State
	Colour board.Colour
	// Path is the page below which the turn is posted.
	Path string
	// Prompt is shown until the first step is made.
	Prompt ui.Message
	// Trial is set on the planning board, and Onward if the next game may follow.
	Trial, Onward bool
	// Fields, if set, has more hidden fields to be sent with the turn.
	Fields templ.Component
	// Against is the computer's level, if the turn is played against it.
	Against game.Level
}

// turnData is what js/turn.js is given.
type turnData struct {
	// Pairs has an entry for each number that the mover may choose.
	Pairs  map[engine.Number]pairData `json:"pairs"`
	Colour board.Colour               `json:"colour"`
	Own    engine.Number              `json:"own"`
	Other  engine.Number              `json:"other"`
	Trial  bool                       `json:"trial"`
	// Swift makes the script send a turn as soon as it is complete, without Confirm.
	Swift bool `json:"swift,omitempty"`
}

type pairData struct {
	Name  string `json:"name"`
	Steps string `json:"steps"`
}

func (m TurnInput) data(ctx context.Context) turnData {
	d := turnData{Pairs: map[engine.Number]pairData{}, Colour: m.Colour, Trial: m.Trial}
	d.Swift = m.IsLive() && !m.Trial && ui.Prefers(ctx, account.LiveConfirm, account.Off)
	d.Own, d.Other = m.firstPair()
	writer := board.StepWriter{Rules: rules}
	for own := engine.Number(1); own.Valid(); own++ {
		if draft, err := m.Position.Draft(own); err == nil {
			d.Pairs[own] = pairData{board.PairName(own, d.Other), writer.Steps(draft)}
		}
	}
	return d
}

// firstPair is the pair that a turn begins with. That is the one on the board, unless a position that was set up has
// the mover hold a number that they have given up.
func (m TurnInput) firstPair() (own, other engine.Number) {
	own, other = m.Position.Pair()
	if !m.Position.MayChoose(own) {
		own = m.Position.Choices()[0]
	}
	return own, other
}

// onlyChoice is the mover's number if the odds and the opponent's number leave no other, and otherwise zero.
func onlyChoice(p engine.Position) engine.Number {
	if gives, _ := p.Odds(); gives == 0 || len(p.Choices()) > 1 {
		return 0
	}
	return p.Choices()[0]
}

// options lists the legal turns for a select, in a group for each number. There can be hundreds,
// so they are written directly; a turn has no character that needs escaping.
func (m TurnInput) options(l i18n.Language) templ.Component {
	turns := m.Position.AppendTurns(make([]engine.Turn, 0, 512))
	html := make([]byte, 0, 24*len(turns)+256)
	_, other := m.Position.Pair()
	group := engine.Number(0)
	for _, turn := range turns {
		if turn.Number() != group {
			group = turn.Number()
			html = append(html, `<optgroup label="`+group.String()+" · "+board.PairName(group, other)+`">`...)
		}
		html = append(html, "<option>"...)
		if hasWord := turn.BearsOff() || turn.Step(0).From == engine.Off; hasWord {
			html = append(html, l.Notation(turn.String())...)
		} else {
			html = turn.Append(html)
		}
	}
	return ui.Markup(html)
}

// verb is the word on a button that sends the turn.
func (m TurnInput) verb(inGame i18n.Key) ui.Message {
	if m.Trial {
		return ui.Plain("plan.try")
	}
	return ui.Plain(inGame)
}
