package db

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func noon() time.Time { return time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC) }

func open(t *testing.T, path string) *DB {
	t.Helper()
	d := must(Open(t.Context(), path, noon, func(model.Topic) {}))
	t.Cleanup(func() { d.Close() })
	return d
}

// table is a game in which players[0] starts, with 5 against 3.
type table struct {
	*DB
	game    game.ID
	players [2]account.ID
}

func newTable(t *testing.T) table {
	t.Helper()
	g := table{DB: open(t, filepath.Join(t.TempDir(), "tavla.db"))}
	for i, name := range []string{"ayse", "baris"} {
		var err error
		if g.players[i], _, err = g.Accounts.SignUp(t.Context(), name, "correct horse"); err != nil {
			t.Fatal(err)
		}
	}
	g.game = must(
		g.Challenges.Accept(
			t.Context(), must(g.Challenges.Invite(t.Context(), g.players[0], game.Terms{}, false)), g.players[1],
		),
	)
	g.do(t, 0, game.Pick{Number: 5})
	g.do(t, 1, game.Pick{Number: 3})
	return g
}

func (g table) do(t *testing.T, player int, action game.Action) {
	t.Helper()
	if err := g.Act(t.Context(), g.game, g.players[player], action); err != nil {
		t.Fatal(err)
	}
}

func TestTheFileIsPrivateDurableAndChecked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "şans yok?#%.db")
	d := open(t, path)
	for pragma, want := range map[string]string{
		"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "fullfsync": "1",
	} {
		var got string
		if err := d.core.Writer.Conn.QueryRowContext(t.Context(), "PRAGMA "+pragma).Scan(&got); err != nil || got != want {
			t.Errorf("%s is %q, want %q: %v", pragma, got, want, err)
		}
	}
	if _, err := d.core.Readers.Exec("DELETE FROM games"); err == nil {
		t.Error("a reader can write")
	}
	if info := must(os.Stat(path)); info.Mode().Perm() != 0o600 || info.Size() == 0 {
		t.Errorf("the file has mode %v and %d bytes", info.Mode(), info.Size())
	}
}

func TestAFileThatIsNoDatabaseIsRefusedUntouched(t *testing.T) {
	path, letter := filepath.Join(t.TempDir(), "letter.txt"), strings.Repeat("Sevgili Ayşe,\n", 100)
	if err := os.WriteFile(path, []byte(letter), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(t.Context(), path, noon, nil); err == nil || !strings.Contains(err.Error(), "not a database") {
		t.Errorf("error: %v", err)
	}
	if string(must(os.ReadFile(path))) != letter {
		t.Error("the file was changed")
	}
}

func TestListenersWakeOnlyAfterACommit(t *testing.T) {
	g := newTable(t)
	var woken []model.Topic
	g.core.Wake = func(topic model.Topic) {
		woken = append(woken, topic)
		if ply := must(g.Games.Game(t.Context(), g.game, 0, 0)).Ply; ply != 1 {
			t.Errorf("woken at ply %d", ply)
		}
	}
	err := g.Act(t.Context(), g.game, g.players[0], game.Play{Turn: "53: pass"})
	if !errors.Is(err, engine.ErrMustMove) || woken != nil {
		t.Fatalf("a refused turn gives %v, and wakes %v", err, woken)
	}
	g.do(t, 0, game.Play{Turn: "53: 8/3 6/3"})
	if !slices.Equal(woken, []model.Topic{
		model.GameTopic(g.game), model.PlayerTopic(g.players[0]), model.PlayerTopic(g.players[1]),
	}) {
		t.Errorf("woken: %v", woken)
	}
}

func TestAGameStaysReadableWhenTheRulesNoLongerAllowItsTurns(t *testing.T) {
	g := newTable(t)
	g.do(t, 0, game.Play{Turn: "53: 8/3 6/3"})
	const forbidden = "53: 24/19* 2/off"
	must(g.core.Writer.Conn.ExecContext(t.Context(), "UPDATE turns SET turn = ? WHERE ply = 1", forbidden))
	g.do(t, 1, game.Play{Turn: "15: 24/23 13/8", Ply: 1})
	turns := must(g.Games.Game(t.Context(), g.game, 0, model.All)).Turns
	if len(turns) != 2 || turns[0].String() != forbidden {
		t.Errorf("turns: %v", turns)
	}
}

func TestPagesOfGamesThatEndedTogetherMissNone(t *testing.T) {
	g := newTable(t)
	var want, got []game.ID
	for range 7 {
		g.game = must(
			g.Challenges.Accept(
				t.Context(), must(g.Challenges.Invite(t.Context(), g.players[0], game.Terms{}, false)), g.players[1],
			),
		)
		g.do(t, 0, game.Resign{})
		want = slices.Insert(want, 0, g.game)
	}
	for before := game.ID(""); len(got) < len(want); before = got[len(got)-1] {
		page := must(g.Games.FinishedGames(t.Context(), g.players[0], model.HistoryFilter{}, before, 3))
		if len(page) == 0 {
			break
		}
		for _, game := range page {
			got = append(got, game.ID)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLeavingAPlanDoesNotWakeTheOpponent(t *testing.T) {
	g := newTable(t)
	var woken []model.Topic
	g.core.Wake = func(topic model.Topic) { woken = append(woken, topic) }
	if g.do(t, 1, game.AddPlan{Line: "5idgd1yxni"}); !slices.Equal(woken, []model.Topic{model.PlayerTopic(g.players[1])}) {
		t.Errorf("woken: %v", woken)
	}
}

func TestSeekingTakesTheNearestRatingWithinReach(t *testing.T) {
	g := newTable(t)
	for name, points := range map[string]int{"far": 1901, "near": 1450, "fair": 1800} {
		id, _, _ := g.Accounts.SignUp(t.Context(), name, "correct horse")
		must(g.core.Writer.Conn.ExecContext(t.Context(), "UPDATE players SET rating = ? WHERE id = ?", points, id))
		must(g.Challenges.Invite(t.Context(), id, game.Terms{}, true))
	}
	var got []string
	for _, seeker := range []string{"first", "second", "third"} {
		id, _, _ := g.Accounts.SignUp(t.Context(), seeker, "correct horse")
		if found := must(g.Challenges.Seek(t.Context(), id, game.Terms{}, false)); found.Game != "" {
			got = append(got, must(g.Games.Game(t.Context(), found.Game, 0, 0)).Names[game.Challenger])
		}
	}
	if !slices.Equal(got, []string{"near", "fair"}) {
		t.Errorf("paired with %v", got)
	}
}

func TestAGameKnowsItsOriginAndItsComputer(t *testing.T) {
	g, ctx := newTable(t), t.Context()
	must(g.Challenges.Seek(ctx, g.players[0], game.Terms{}, false))
	lobby := must(g.Challenges.Seek(ctx, g.players[1], game.Terms{}, false)).Game
	computer, _, err := g.Games.ChallengeComputer(ctx, g.players[0], 3, game.Terms{})
	if err != nil {
		t.Fatal(err)
	}
	for id, origin := range map[game.ID]game.Origin{
		g.game: game.FromFriend, lobby: game.FromLobby, computer: game.FromComputer,
	} {
		loaded := must(g.Games.Game(ctx, id, 0, 0))
		if loaded.Origin != origin || (loaded.Levels == [2]game.Level{0, 3}) != (id == computer) {
			t.Errorf("a game from %s has %s and %v", origin, loaded.Origin, loaded.Levels)
		}
	}
}
