package match

import (
	"errors"

	"zarsiztavla/engine"
)

// Why an action can be refused, besides the rules in package engine.
var (
	ErrNotPlayer   = errors.New("this is not your game")
	ErrStale       = errors.New("the game has moved on since you saw it")
	ErrNotYourTurn = errors.New("it is not your turn")
	ErrPickLocked  = errors.New("your pick is already locked")
	ErrTiedNumber  = errors.New("the tied number cannot be picked again")
	ErrUnderWay    = errors.New("the game is under way and can no longer be aborted")
)

// Action is something a player does: a pick, a turn, an offer or its answer, or giving up.
type Action interface {
	apply(m Match, by Seat, past History) (Change, error)
}

// History counts how often p has stood so far with the player to move who
// moves at ply.
type History func(p engine.Position, ply int) (int, error)

// Change is what an action did.
type Change struct {
	Match Match
	// Turn is the turn that was played, if Match has one ply more than before.
	Turn engine.Turn
}

// Apply carries out an action by one seat, or says why it cannot be.
func (m Match) Apply(by Seat, action Action, past History) (Change, error) {
	if by == Spectator {
		return Change{}, ErrNotPlayer
	}
	if m.Over() {
		return Change{}, engine.ErrGameOver
	}
	change, err := action.apply(m, by, past)
	if err != nil {
		return Change{}, err
	}
	switch action.(type) {
	case OfferDraw, DeclineDraw:
		if !change.Match.Over() {
			return change, nil
		}
	}
	change.Match.Rev++
	return change, nil
}
