package db

import (
	"context"
	"flag"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// world is a site on which whole games are decided at a stroke, by the players' true strengths.
type world struct {
	*DB
	t        *testing.T
	random   *rand.Rand
	strength map[account.ID]float64
	honest   []account.ID
}

func (w *world) write(work func(context.Context, *store.Tx) error) {
	if err := w.core.Write(w.t.Context(), work); err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) join(ctx context.Context, t *store.Tx, strength float64) account.ID {
	name := store.NewID()
	id := must(t.AddPlayer(ctx, query.AddPlayerParams{Name: account.Name(name), NameKey: account.Key(name)}))
	w.strength[id] = strength
	return id
}

// beat ends a rated game that is long enough to count.
func beat(ctx context.Context, t *store.Tx, winner, loser account.ID) {
	g := must(games.Add(ctx, t, games.New{
		Game: game.Terms{Days: 3, Rated: true}.NewGame(game.Match{}), Players: [2]account.ID{winner, loser},
	}))
	g.Game.Ply = game.CountedTurns
	must(0, games.Save(ctx, t, g, g.Game.Forfeit(game.Accepter, t.Time())))
}

// meet has a player play so many honest ones in earnest.
func (w *world) meet(ctx context.Context, t *store.Tx, player account.ID, opponents int) {
	for _, i := range w.random.Perm(len(w.honest))[:opponents] {
		switch other := w.honest[i]; {
		case other == player:
		case w.random.Float64() < 1/(1+math.Pow(10, (w.strength[other]-w.strength[player])/400)):
			beat(ctx, t, player, other)
		default:
			beat(ctx, t, other, player)
		}
	}
}

// feed has each of some accounts lose to each of others, for as long as that counts.
func feed(ctx context.Context, t *store.Tx, winners, losers []account.ID) {
	for range game.PairGames {
		for _, winner := range winners {
			for _, loser := range losers {
				beat(ctx, t, winner, loser)
			}
		}
	}
}

var fieldSize = flag.Int("field", 60, "the honest players in the simulation of farming")

// The farmer and the 25 spares are as strong as the average of the field.
func TestTwentyFiveSpareAccountsPutNobodyInTheTopTen(t *testing.T) {
	w := &world{
		open(t, filepath.Join(t.TempDir(), "tavla.db")), t, rand.New(rand.NewPCG(1, 1)), map[account.ID]float64{}, nil,
	}
	w.write(func(ctx context.Context, tx *store.Tx) error {
		for range *fieldSize {
			w.honest = append(w.honest, w.join(ctx, tx, 1500+250*w.random.NormFloat64()))
		}
		for range 10 {
			for _, player := range w.honest {
				w.meet(ctx, tx, player, 1)
			}
		}
		return nil
	})
	for _, plot := range []struct {
		name string
		run  func(ctx context.Context, tx *store.Tx, farmer, spares []account.ID)
	}{
		{"all lose to the farmer", feed},
		{"they lift each other first", func(ctx context.Context, tx *store.Tx, farmer, spares []account.ID) {
			for i := range 5 {
				feed(ctx, tx, spares[i:i+1], spares[5+4*i:9+4*i])
			}
			feed(ctx, tx, farmer, spares[:5])
		}},
		{"the farmer then plays five real games", func(ctx context.Context, tx *store.Tx, farmer, spares []account.ID) {
			feed(ctx, tx, farmer, spares)
			w.meet(ctx, tx, farmer[0], model.RankedOpponentsNeeded)
		}},
		{"the farmer earns a rank first, and the spares meet each other", func(
			ctx context.Context, tx *store.Tx, farmer, spares []account.ID,
		) {
			w.meet(ctx, tx, farmer[0], model.RankedOpponentsNeeded+1)
			for i, spare := range spares {
				for next := range 3 {
					beat(ctx, tx, spare, spares[(i+next+1)%len(spares)])
				}
			}
			feed(ctx, tx, farmer, spares)
		}},
	} {
		var ring []account.ID
		w.write(func(ctx context.Context, tx *store.Tx) error {
			for range 26 {
				ring = append(ring, w.join(ctx, tx, 1500))
			}
			plot.run(ctx, tx, ring[:1], ring[1:])
			return nil
		})
		leaders := must(w.Players.Leaderboard(t.Context(), model.Leaderboard{}, model.All))
		best := slices.IndexFunc(leaders, func(p model.Person) bool { return slices.Contains(ring, p.ID) })
		ranked := slices.IndexFunc(leaders, func(p model.Person) bool { return p.Unranked })
		t.Logf("%s: the best of them is at %d with %v; %d have a rank, and the tenth has %v",
			plot.name, best+1, leaders[best].Rating, ranked, leaders[9].Rating)
		if best < 10 || ranked < *fieldSize {
			t.Errorf("%s: one of them is at %d, and %d have a rank", plot.name, best+1, ranked)
		}
	}
}
