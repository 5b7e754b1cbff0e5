package tournaments

import (
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/tournament"
)

// Tournament is the whole of one, as a viewer finds it.
func (s Store) Tournament(ctx context.Context, id club.TournamentID, viewer account.ID) (table club.Crosstable, err error) {
	err = s.Read(ctx, func(q *query.Queries) error {
		e, err := load(ctx, q, id, s.Now())
		if err != nil {
			return err
		}
		table, table.Entry = e.Crosstable, e.entries[viewer]
		table.Games = store.Map(e.Play.Rounds, func(round []tournament.Pairing) [][]match.ID { return make([][]match.ID, len(round)) })
		played, gamesErr := q.EventGames(ctx, e.event())
		for _, g := range played {
			table.Games[g.Round-1][g.Board] = append(table.Games[g.Round-1][g.Board], g.PublicID)
		}
		role, err := players.RoleIn(ctx, q, e.Club, viewer)
		table.Outsider, table.Manager = e.Club != "" && !role.Inside(), e.managedBy(viewer, role)
		return errors.Join(gamesErr, err)
	})
	return table, err
}

// TournamentsOf lists up to most of those that a player is in or organises: the unfinished ones, and then the newest.
func (s Store) TournamentsOf(ctx context.Context, player account.ID, most int) ([]club.Tournament, error) {
	return ListOf(s.Reader.TournamentsOf(ctx, query.TournamentsOfParams{PlayerID: player, Most: int64(most)}))
}

// TournamentsOpenTo lists up to most of those that a player could join in their clubs.
func (s Store) TournamentsOpenTo(ctx context.Context, player account.ID, most int) ([]club.Tournament, error) {
	return ListOf(s.Reader.TournamentsOpenTo(ctx, query.TournamentsOpenToParams{PlayerID: player, Most: int64(most)}))
}

// TournamentsWon lists up to most of a player's, newest first.
func (s Store) TournamentsWon(ctx context.Context, player account.ID, most int) ([]club.Tournament, error) {
	return ListOf(s.Reader.TournamentsWon(ctx, query.TournamentsWonParams{PlayerID: player, Most: int64(most)}))
}
