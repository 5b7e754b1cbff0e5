package ui

import (
	"context"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/i18n"
)

var givenUpText = [engine.MaxOdds + 1]i18n.Key{1: "odds.up_to_1", "odds.up_to_2", "odds.up_to_3", "odds.up_to_4"}

// GivenUp is a sentence whose detail is the numbers that some odds give up, such as "1 and 2". It is zero for no odds.
func GivenUp(ctx context.Context, sentence Message, size engine.Odds) Message {
	if size == 0 {
		return Message{}
	}
	return sentence.With(0, T(ctx, givenUpText[size]))
}

// OddsFor says who gives what, as one seat or a Spectator would put it. Only a Spectator needs the names, by seat.
// It is zero for an even game.
func OddsFor(ctx context.Context, odds game.Odds, reader game.Seat, names [2]string) Message {
	switch reader {
	case game.Spectator:
		return GivenUp(ctx, Named("odds.named", names[odds.Giver]), odds.Size)
	case odds.Giver:
		return GivenUp(ctx, Plain("odds.yours"), odds.Size)
	default:
		return GivenUp(ctx, Plain("odds.theirs"), odds.Size)
	}
}

// GameOdds is OddsFor a game's viewer.
func GameOdds(ctx context.Context, g game.Snapshot) Message {
	return OddsFor(ctx, g.Odds, g.Viewer, g.Names)
}

// ChallengeOdds is OddsFor the reader of a challenge. While anyone may accept it, they read it as if they had.
func ChallengeOdds(ctx context.Context, c model.Challenge) Message {
	seat := game.Spectator
	switch reader := FrameOf(ctx).Reader; {
	case c.Challenger.ID == reader:
		seat = game.Challenger
	case c.Opponent.ID == 0 || c.Opponent.ID == reader:
		seat = game.Accepter
	}
	return OddsFor(ctx, c.Odds, seat, [2]string{string(c.Challenger.Name), string(c.Opponent.Name)})
}
