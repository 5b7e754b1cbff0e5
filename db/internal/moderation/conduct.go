package moderation

import (
	"cmp"
	"context"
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

// Conduct compares a player's latest ownGames games with the latest peerGames games of each of several players with a
// similar rating. The number of those players is peers.
const ownGames, peerGames, peers = 20, 5, 10

// Conduct compares a player's reviewed rated games with their peers', for live games and for those over days.
// A pace at which the player has no such game is left out.
func (s Store) Conduct(ctx context.Context, player account.ID) ([]model.Conduct, error) {
	row, err := s.db.Reader.PlayerByID(ctx, player)
	if err != nil {
		return nil, store.OrMissing(err, model.ErrNotFound)
	}
	var all []model.Conduct
	for _, live := range []bool{false, true} {
		c := model.Conduct{Live: live, Rating: players.PersonOf(row, live, s.db.Now()).Rating}
		var own sample
		if c.Games, err = s.judge(ctx, &own, player, live, ownGames); err != nil {
			return nil, err
		}
		if len(c.Games) == 0 {
			continue
		}
		c.Own = own.habits()
		if c.Peers, err = s.peerHabits(ctx, player, c); err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	return all, nil
}

func (s Store) peerHabits(ctx context.Context, player account.ID, c model.Conduct) (model.Habits, error) {
	active, err := players.NewStore(s.db).Leaderboard(ctx, model.Leaderboard{Live: c.Live}, model.All)
	if err != nil {
		return model.Habits{}, err
	}
	active = slices.DeleteFunc(active, func(p model.Person) bool { return p.ID == player })
	gap := func(p model.Person) float64 { return math.Abs(p.Rating.Points - c.Rating.Points) }
	slices.SortFunc(active, func(a, b model.Person) int { return cmp.Compare(gap(a), gap(b)) })
	var theirs sample
	for _, peer := range active[:min(len(active), peers)] {
		if _, err := s.judge(ctx, &theirs, peer.ID, c.Live, peerGames); err != nil {
			return model.Habits{}, err
		}
	}
	return theirs.habits(), nil
}

// judge lists up to most of a player's latest games, and adds them to a sample.
func (s Store) judge(
	ctx context.Context, into *sample, player account.ID, live bool, most int,
) (judged []model.JudgedGame, _ error) {
	rows, err := s.db.Reader.ReviewedGames(ctx, query.ReviewedGamesParams{
		PlayerID: player, Live: live, Ply: game.CountedTurns, Limit: int64(most),
	})
	if err != nil {
		return nil, err
	}
	for _, g := range rows {
		verdicts, err := reviews.ReadVerdicts(cmp.Or(g.Earlier, g.Verdicts))
		if err != nil {
			return nil, store.Damaged("review", err)
		}
		turns, err := s.db.Reader.TurnTimes(ctx, g.ID)
		if err != nil {
			return nil, err
		}
		order := int(g.Seat ^ g.FirstSeat)
		one := sample{games: 1, accuracy: verdicts.Tally(order).Accuracy()}
		for ply := 1 + order; ply < len(turns); ply += 2 {
			if !turns[ply].Automatic {
				one.times = append(one.times, time.Duration(turns[ply].PlayedAt-turns[ply-1].PlayedAt)*time.Millisecond)
			}
		}
		*into = sample{into.games + 1, into.accuracy + one.accuracy, append(into.times, one.times...)}
		judged = append(judged, model.JudgedGame{
			Habits: one.habits(), ID: g.PublicID, Opponent: g.Name, Standing: g.Standing, Ended: store.TimeOf(g.EndedAt),
		})
	}
	return judged, nil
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
