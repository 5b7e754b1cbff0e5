package db

import (
	"context"
	"fmt"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// storedGame is a game's row with its match decoded. It holds the secret
// picks, and so never leaves this package.
type storedGame struct {
	query.NamedGame
	match match.Match
}

func loadGame(ctx context.Context, q *query.Queries, id match.ID) (storedGame, error) {
	row, err := q.Game(ctx, id)
	if err != nil {
		return storedGame{}, orMissing(err, ErrNotFound)
	}
	return decodeGame(row)
}

func decodeGame(row query.NamedGame) (storedGame, error) {
	m := match.Match{State: match.State{
		Rules: row.Rules, Rev: row.Rev, Rounds: decodePicks(row.Picks), First: row.FirstSeat,
		Ply: row.Ply, Repeated: row.Repeated, Reason: row.Reason, Winner: row.WinnerSeat,
		DrawOffers: [2]match.Offer{{Open: row.ChallengerDrawOpen, Next: row.ChallengerNextDraw}, {Open: row.AccepterDrawOpen, Next: row.AccepterNextDraw}},
	}}
	if secrets := decodePicks(row.Secret + row.AfterTie); len(secrets) == 2 {
		m.Secret, m.AfterTie = secrets[0], secrets[1]
	}
	if row.Position != "" {
		var err error
		if m.Position, err = engine.ParsePosition(row.Position); err != nil {
			return storedGame{}, damaged(row.ID, err)
		}
	}
	return storedGame{row, m}, nil
}

// damaged does not wrap its cause, which would pass for the player's mistake.
func damaged(game int64, cause error) error {
	return fmt.Errorf("stored game %d is damaged: %s", game, cause.Error())
}

func (t *tx) saveMatch(ctx context.Context, game int64, m match.Match) error {
	row := query.SaveGameParams{
		ID: game, Rev: m.Rev, Picks: match.Digits(m.Rounds...), Secret: match.Digits(m.Secret), AfterTie: match.Digits(m.AfterTie),
		FirstSeat: m.First, Ply: m.Ply, Repeated: m.Repeated, Reason: m.Reason, WinnerSeat: m.Winner, UpdatedAt: t.now,
	}
	if m.Started() {
		row.Position = m.Position.String()
	}
	return t.SaveGame(ctx, row)
}

func decodePicks(digits string) []match.Picks {
	var rounds []match.Picks
	for ; len(digits) >= 2; digits = digits[2:] {
		rounds = append(rounds, match.Picks{engine.Number(digits[0] - '0'), engine.Number(digits[1] - '0')})
	}
	return rounds
}

func (g storedGame) players() [2]account.ID { return [2]account.ID{g.ChallengerID, g.AccepterID} }

func (g storedGame) seatOf(player account.ID) match.Seat {
	switch player {
	case g.ChallengerID:
		return match.Challenger
	case g.AccepterID:
		return match.Accepter
	default:
		return match.Spectator
	}
}

func (g storedGame) seenBy(viewer account.ID) match.Game {
	return match.Game{
		View:    g.match.SeenBy(g.seatOf(viewer)),
		ID:      g.PublicID,
		Names:   [2]string{string(g.ChallengerName), string(g.AccepterName)},
		Begun:   time.UnixMilli(g.CreatedAt),
		Changed: time.UnixMilli(g.UpdatedAt),
	}
}
