package tournaments

import (
	"context"
	"errors"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/tournament"
)

func (e *stored) start(ctx context.Context, t *store.Tx) error {
	e.Stage, e.Due = model.Playing, time.Time{}
	for seed, p := range e.Entrants {
		err := t.SeedEntrant(ctx, query.SeedEntrantParams{TournamentID: e.ID, PlayerID: p.ID, Seed: tournament.Seed(seed)})
		if err != nil {
			return err
		}
	}
	if err := e.retire(ctx, t, model.Announced, model.Repeated, model.StartSet); err != nil {
		return err
	}
	if err := e.repeat(ctx, t, 0); err != nil {
		return err
	}
	return t.Tell(ctx, e.competitionID(), model.Started, 0, e.everyone()...)
}

// advance makes every round that is due, or begins a live one's break, or finishes the tournament.
func (e *stored) advance(ctx context.Context, t *store.Tx) error {
	if e.Stage != model.Playing || e.Due.After(t.Time()) && !e.Play.Closed {
		return nil
	}
	made := len(e.Play.Rounds)
	for round := e.Play.Next(); round != nil; round = e.Play.Next() {
		if e.Paused || e.waitsForBreak(round, t.Time()) {
			return nil
		}
		if held, err := e.hold(ctx, t, round); err != nil || held {
			return err
		}
		if err := e.addRound(ctx, t, round); err != nil {
			return err
		}
		e.Due = time.Time{} // A round that is forfeited on every board is followed by a break too.
	}
	e.Due = time.Time{}
	switch {
	case e.Play.InPlay() == 0:
		return e.finish(ctx, t)
	case made > 0:
		return t.Tell(ctx, e.competitionID(), model.NewRound, 0, e.playersSince(made)...)
	default:
		return nil
	}
}

// waitsForBreak reports whether a round must wait for a break, which it begins if need be. A round with no games needs
// none, unless someone who is left out could still come back for it.
func (e *stored) waitsForBreak(round []tournament.Pairing, now time.Time) bool {
	pending := func(p tournament.Pairing) bool { return p.Result == tournament.Pending }
	playable := slices.ContainsFunc(round, pending) || len(e.Play.LeftOut) > 0
	if !e.Terms.IsLive() || len(e.Play.Rounds) == 0 || !playable {
		return false
	}
	if e.Due.IsZero() {
		e.Due = now.Add(e.Break)
	}
	return e.Due.After(now)
}

// playersSince lists those who are in, and have a pairing after that many rounds.
func (e *stored) playersSince(rounds int) []account.ID {
	paired := map[account.ID]bool{}
	for _, p := range slices.Concat(e.Play.Rounds[rounds:]...) {
		for _, seed := range p.Players {
			if seed != tournament.Nobody {
				paired[e.Entrants[seed].ID] = true
			}
		}
	}
	return slices.DeleteFunc(e.present(), func(player account.ID) bool {
		return !paired[player] || e.Play.LeftOut[e.seedOf(player)]
	})
}

func (e *stored) addRound(ctx context.Context, t *store.Tx, round []tournament.Pairing) error {
	e.Play.Rounds = append(e.Play.Rounds, round)
	number := len(e.Play.Rounds)
	for board, p := range round {
		err := t.AddPairing(ctx, query.AddPairingParams{
			TournamentID: e.ID, Round: number, Board: board, FirstSeed: p.Players[0], SecondSeed: p.Players[1],
			Result: p.Result, Forfeit: p.Forfeit,
		})
		if err != nil {
			return err
		}
		if p.Result != tournament.Pending {
			continue
		}
		if err := e.addGame(ctx, t, number, board); err != nil {
			return err
		}
	}
	return nil
}

// addGame starts the game of a pairing, regardless of blocks and of the limit on games. After a draw, the players
// change seats. A player who is in another live game forfeits, and one who was left out is so no longer.
func (e *stored) addGame(ctx context.Context, t *store.Tx, round, board int) error {
	p := e.Play.Rounds[round-1][board]
	challenger, accepter := e.Entrants[p.Players[p.Draws]], e.Entrants[p.Players[1-p.Draws]]
	if err := e.bringBack(ctx, t, p.Players[:]...); err != nil {
		return err
	}
	terms, err := e.termsOf(ctx, t, round, board, challenger, accepter)
	if err != nil {
		return err
	}
	seated := [2]account.ID{challenger.ID, accepter.ID}
	_, err = games.Add(ctx, t, games.New{
		Game:        terms.NewGame(game.Match{}),
		Players:     seated,
		Origin:      game.FromTournament,
		Competition: game.Competition{ID: e.competitionID(), Name: e.Name, Round: round},
		Board:       board, SkipPush: p.Draws == 0,
	})
	if errors.Is(err, games.ErrBusy) || errors.Is(err, games.ErrOpponentBusy) {
		return e.forfeitBusy(ctx, t, round, board)
	}
	if err != nil || !e.Terms.IsLive() {
		return err
	}
	return challenges.StopWaiting(ctx, t, seated[:]...)
}
