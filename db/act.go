package db

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// Act carries out a player's action on a game. Everything that follows from it
// goes into one commit, which is on disk when Act returns nil.
func (d *DB) Act(ctx context.Context, id match.ID, by account.ID, action match.Action) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		g, err := loadGame(ctx, t.Queries, id)
		if err != nil {
			return err
		}
		change, err := g.match.Apply(g.seatOf(by), action, func(p engine.Position, ply int) (int, error) {
			count, err := t.Occurrences(ctx, query.OccurrencesParams{GameID: g.ID, Position: p.String(), Parity: int64(ply % 2)})
			return int(count), err
		})
		if err != nil {
			return err
		}
		if err := t.saveMatch(ctx, g.ID, change.Match); err != nil {
			return err
		}
		if err := t.saveTurn(ctx, g, change); err != nil {
			return err
		}
		if err := t.saveOffers(ctx, g, change.Match); err != nil {
			return err
		}
		if err := t.saveComputerJob(ctx, g, change.Match); err != nil {
			return err
		}
		return t.saveStandings(ctx, g, change.Match)
	})
}

func (t *tx) saveOffers(ctx context.Context, before storedGame, after match.Match) error {
	for _, seat := range match.Seats() {
		if offer := after.DrawOffers[seat]; offer != before.match.DrawOffers[seat] {
			if err := t.SetOffer(ctx, query.SetOfferParams{GameID: before.ID, Seat: seat, DrawOpen: offer.Open, NextDraw: offer.Next}); err != nil {
				return err
			}
		}
	}
	return nil
}

// saveTurn stores the position that a change led to, if it led to a new one.
func (t *tx) saveTurn(ctx context.Context, before storedGame, change match.Change) error {
	m := change.Match
	if m.Position == before.match.Position {
		return nil
	}
	row := query.AddTurnParams{GameID: before.ID, Ply: m.Ply, Position: m.Position.String(), PlayedAt: t.now}
	if m.Ply > 0 {
		row.Turn = change.Turn.String()
	}
	return t.AddTurn(ctx, row)
}

// saveStandings keeps each player's lists and notice true to the game.
func (t *tx) saveStandings(ctx context.Context, before storedGame, after match.Match) error {
	players := before.players()
	t.concern(players[:]...)
	for _, seat := range match.Seats() {
		standing := after.SeenBy(seat).Standing()
		if standing == before.match.SeenBy(seat).Standing() {
			continue
		}
		if err := t.SetStanding(ctx, query.SetStandingParams{GameID: before.ID, Seat: seat, Standing: standing}); err != nil {
			return err
		}
		if seat == match.Accepter && before.level() != 0 {
			continue // the computer reads no notices
		}
		if err := t.notifyStanding(ctx, before.ID, players[seat], players[seat.Other()], standing); err != nil {
			return err
		}
	}
	if !after.Over() {
		return nil
	}
	return t.EndSeats(ctx, query.EndSeatsParams{GameID: before.ID, EndedAt: t.now})
}

// addGame seats two players at a new game, and returns its row's key.
func (t *tx) addGame(ctx context.Context, id match.ID, m match.Match, players [2]account.ID) (int64, error) {
	game, err := t.AddGame(ctx, query.AddGameParams{
		PublicID: id, Rules: m.Rules, Secret: match.Digits(m.Secret), AfterTie: match.Digits(m.AfterTie), Now: t.now,
	})
	if err != nil {
		return 0, err
	}
	for _, seat := range match.Seats() {
		standing := m.SeenBy(seat).Standing()
		if err := t.AddSeat(ctx, query.AddSeatParams{GameID: game, Seat: seat, PlayerID: players[seat], Standing: standing}); err != nil {
			return 0, err
		}
		if err := t.notifyStanding(ctx, game, players[seat], players[seat.Other()], standing); err != nil {
			return 0, err
		}
	}
	return game, nil
}
