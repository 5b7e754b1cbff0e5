package views

import (
	"context"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/internal/board"
)

// move is a turn that the reader is to make. Its steps are made in the browser,
// and nothing is sent until it is confirmed.
type move struct {
	match.State
	colour board.Colour
	// path is the page below which the turn is posted.
	path string
	// prompt stands until the first step.
	prompt message
	// trial is set on the planning board, and onward if the next game may follow.
	trial, onward bool
}

// turnData is what js/turn.js is given.
type turnData struct {
	board.Steps
	Colour board.Colour  `json:"colour"`
	Own    engine.Number `json:"own"`
	Other  engine.Number `json:"other"`
	// Off is how a step spells bearing off.
	Off string `json:"off"`
	// Words holds the script's sentences, with {0} and {1} for it to fill in.
	Words map[i18n.Key]string `json:"words"`
}

var scriptWords = []i18n.Key{
	"move.land", "move.second", "move.complete", "move.only_one", "move.blocked", "move.shut_out",
	"move.sending", "move.unsent", "illegal.same_number",
	"move.not_yours", "move.distance", "move.short", "move.two_routes", "move.exposed", "move.safe",
	"board.bar", "board.tray", "board.step", "board.step_hit",
	"place.point", "place.yours", "place.theirs", "place.movable", "place.selected", "place.target",
}

func (m move) data(ctx context.Context) turnData {
	blanks := i18n.Args{Name: "{0}", Detail: "{1}"}
	d := turnData{Colour: m.colour, Off: frameOf(ctx).Language.Notation(engine.Off.String()), Words: map[i18n.Key]string{}}
	d.Own, d.Other = m.Position.Pair()
	d.Steps = board.StepsOf(m.Position, func(rule error) string { return message{BrokenRule(rule), blanks}.in(ctx) })
	for _, key := range scriptWords {
		said := key
		if instead, differs := trialWords[key]; m.trial && differs {
			said = instead
		}
		d.Words[key] = message{said, blanks}.in(ctx)
	}
	return d
}

// turnsByNumber lists the legal turns, one list for each number to choose.
func (m move) turnsByNumber() [][]engine.Turn {
	var lists [][]engine.Turn
	for rest := m.Position.AppendTurns(nil); len(rest) > 0; {
		end := slices.IndexFunc(rest, func(turn engine.Turn) bool { return turn.Number() != rest[0].Number() })
		if end < 0 {
			end = len(rest)
		}
		lists, rest = append(lists, rest[:end]), rest[end:]
	}
	return lists
}

// verb is the word on a button that sends the turn.
func (m move) verb(inGame i18n.Key) message {
	if m.trial {
		return plain("plan.try")
	}
	return plain(inGame)
}
