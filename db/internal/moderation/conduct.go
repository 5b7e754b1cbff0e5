package moderation

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/reviews"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// A player's latest ownGames are set beside the latest peerGames of each of so many peers.
const ownGames, peerGames, peers = 20, 5, 10

// Conduct is a player's at each pace at which they have a rated game that has been reviewed.
func (s Store) Conduct(ctx context.Context, player account.ID) (all []model.Conduct, _ error) {
	row, err := s.db.Reader.PlayerByID(ctx, player)
	for _, live := range []bool{false, true} {
		if err != nil {
			break
		}
		c := model.Conduct{Live: live, Rating: players.PersonOf(row, live, s.db.Now()).Rating}
		var own sample
		if c.Games, err = s.judge(ctx, &own, player, live, ownGames); err == nil && len(c.Games) > 0 {
			c.Own = own.habits()
			c.Peers, err = s.peerHabits(ctx, player, c)
			all = append(all, c)
		}
	}
	return all, store.OrMissing(err, model.ErrNotFound)
}

func (s Store) peerHabits(ctx context.Context, player account.ID, c model.Conduct) (model.Habits, error) {
	active, err := players.NewStore(s.db).Leaderboard(ctx, model.Leaderboard{Live: c.Live}, store.All)
	active = slices.DeleteFunc(active, func(p model.Person) bool { return p.ID == player })
	gap := func(p model.Person) float64 { return math.Abs(p.Rating.Points - c.Rating.Points) }
	slices.SortFunc(active, func(a, b model.Person) int { return cmp.Compare(gap(a), gap(b)) })
	var theirs sample
	for i := 0; err == nil && i < min(len(active), peers); i++ {
		_, err = s.judge(ctx, &theirs, active[i].ID, c.Live, peerGames)
	}
	return theirs.habits(), err
}

// judge lists up to most of a player's latest games, and adds them to a sample.
func (s Store) judge(ctx context.Context, into *sample, player account.ID, live bool, most int) (judged []model.JudgedGame, _ error) {
	rows, err := s.db.Reader.ReviewedGames(ctx, query.ReviewedGamesParams{PlayerID: player, Live: live, Ply: game.CountedTurns, Limit: int64(most)})
	for _, g := range rows {
		verdicts, verdictsErr := reviews.ReadVerdicts(cmp.Or(g.Earlier, g.Verdicts))
		turns, turnsErr := s.db.Reader.TurnTimes(ctx, g.ID)
		if err := errors.Join(store.Damaged("review", verdictsErr), turnsErr); err != nil {
			return nil, err
		}
		order := int(g.Seat ^ g.FirstSeat)
		one := sample{games: 1, accuracy: verdicts.Tally(order).Accuracy}
		for ply := 1 + order; ply < len(turns); ply += 2 {
			if !turns[ply].Automatic {
				one.times = append(one.times, time.Duration(turns[ply].PlayedAt-turns[ply-1].PlayedAt)*time.Millisecond)
			}
		}
		*into = sample{into.games + 1, into.accuracy + one.accuracy, append(into.times, one.times...)}
		judged = append(judged, model.JudgedGame{Habits: one.habits(), ID: g.PublicID, Opponent: g.Name, Standing: g.Standing, Ended: store.TimeOf(g.EndedAt)})
	}
	return judged, err
}

// sample has the sum of some games' accuracy, and the time that each turn took.
type sample struct {
	games    int
	accuracy float64
	times    []time.Duration
}

func (s sample) habits() model.Habits {
	h := model.Habits{Games: s.games, Accuracy: s.accuracy / float64(max(s.games, 1))}
	if sorted := slices.Sorted(slices.Values(s.times)); len(sorted) > 0 {
		h.Quick, h.Usual, h.Slow = sorted[len(sorted)/4], sorted[len(sorted)/2], sorted[3*len(sorted)/4]
	}
	return h
}
