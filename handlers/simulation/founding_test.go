package simulation_test

import (
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"testing"
	"testing/cryptotest"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
)

const newcomers = 4

// founding is a prepared site that already has players and games. Every seed starts from a copy of it, since ranks
// take many games.
type founding struct {
	file     []byte
	millis   int64
	players  []*player
	stranger *player
	names    int
}

// found makes a site with a full field of ranked players, some newcomers and a moderator.
func found(t *testing.T) founding {
	cryptotest.SetGlobalRandom(t, 0)
	w := newWorld(t, 0, time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC).UnixMilli())
	w.start()
	for range model.FullField + newcomers {
		w.signUp(w.arrive())
	}
	stranger := newVisitor()
	w.signUp(stranger)
	field := w.players[:model.FullField]
	for i, p := range field {
		w.playRated(p, field[(i+1)%len(field)])
		w.playRated(p, field[(i+2)%len(field)])
	}
	w.must(w.db.Moderation.SetModerator(t.Context(), account.Key(field[0].name), true))
	w.stop()
	file, err := os.ReadFile(w.path)
	w.must(err)
	return founding{file, w.millis.Load(), w.players, stranger, w.names}
}

func newWorld(t *testing.T, seed uint64, millis int64) *world {
	w := &world{t: t, seed: seed, random: rand.New(rand.NewPCG(seed, 0)), path: filepath.Join(t.TempDir(), "tavla.db")}
	w.millis.Store(millis)
	return w
}

func (f founding) copy(t *testing.T, seed uint64) *world {
	w := newWorld(t, seed, f.millis)
	w.names, w.stranger = f.names, f.stranger.copy()
	for _, p := range f.players {
		w.players = append(w.players, p.copy())
	}
	w.must(os.WriteFile(w.path, f.file, 0o600))
	w.start()
	return w
}

func (p *player) copy() *player { return &player{p.id, p.name, maps.Clone(p.cookies)} }

// playRated has the winner beat the loser in a game that is long enough to count.
func (w *world) playRated(winner, loser *player) {
	invitation := w.post(winner, "/challenges", "opponent", loser.name, "days", "3", "rated", "on").next
	if invitation == "" {
		return
	}
	if game := w.post(loser, invitation+"/accept").next; game != "" {
		w.playOn(path.Base(game), 12)
		w.post(loser, game+"/resign")
	}
}
