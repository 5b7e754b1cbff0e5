package db

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

// randomLine goes on from the end of a line for up to so many turns.
func randomLine(random *rand.Rand, line []engine.Position, turns int) []engine.Position {
	line = append([]engine.Position(nil), line...)
	for range turns {
		last := line[len(line)-1]
		legal := last.AppendTurns(nil)
		next := last.Play(legal[random.IntN(len(legal))])
		if next.Over() {
			break
		}
		line = append(line, next)
	}
	return line
}

// Games of format 13 are migrated, and the lookup is compared with protecting every position of every game.
func TestFairPlaysLookupWithholdsWhatReadingEveryGameWould(t *testing.T) {
	const player, rival, stranger = 101, 102, 103
	random := rand.New(rand.NewPCG(1, 2))
	var statements strings.Builder
	statements.WriteString(`BEGIN; INSERT INTO players (id, name, name_key, password_hash, recovery_hash, created_at)
		VALUES (101, 'ayse', 'ayse', '', '', 0), (102, 'baris', 'baris', '', '', 0), (103, 'cem', 'cem', '', '', 0);`)
	games := [][]engine.Position{randomLine(random, []engine.Position{engine.DefaultStart()}, 12)}
	for i := range 24 { // They share openings.
		games = append(games, randomLine(random, games[0][:1+i%12], i*i/4))
	}
	isRated := func(i int) bool { return i%2 == 0 }
	for i, line := range games {
		fmt.Fprintf(&statements, `INSERT INTO games (id, public_id, rules, position, ply, rated, created_at, updated_at)
			VALUES (%[1]d, 'g%[1]d', 'v1', '%v', %d, %t, 0, 0);
			INSERT INTO seats (game_id, seat, player_id, standing) VALUES (%[1]d, 0, %[5]d, 'turn'), (%[1]d, 1, %[6]d, 'idle');`,
			i+1, line[len(line)-1], len(line)-1, isRated(i), player, rival)
		for ply, position := range line {
			fmt.Fprintf(&statements, "INSERT INTO turns VALUES (%d, %d, '', '%v', 0, 0);", i+1, ply, position)
		}
	}
	d := open(t, fileAt(t, 13, statements.String()+"COMMIT;"))

	own, others := policy.NewProtected(), policy.NewProtected()
	for i, line := range games {
		if isRated(i) && len(line) > policy.GuardedFrom {
			own.AddPresent(line[len(line)-1], model.ProtectedGame{})
			others.AddPresent(line[len(line)-1], model.ProtectedGame{})
		}
	}
	for i, line := range games {
		named := model.ProtectedGame{Game: game.ID(fmt.Sprint("g", i+1)), Name: "baris"}
		for ply := policy.OpeningPlies; ply < len(line); ply++ {
			if own.AddPast(line[ply], named); ply == len(line)-1 {
				own.AddPresent(line[ply], named)
			}
		}
	}
	for asker, protected := range map[account.ID]policy.Protected{player: own, stranger: others, 0: others} {
		withheld := 0
		for _, played := range games {
			onward := randomLine(random, played, 6)
			for _, line := range [][]engine.Position{
				onward, onward[min(len(played), len(onward)-1):], randomLine(random, played[:1+len(played)/2], 6),
			} {
				got, want := must(d.Reviews.Withheld(t.Context(), asker, line)), protected.Along(line)
				if withheld += len(want); !maps.Equal(got, want) {
					t.Errorf("player %d is refused %v, want %v", asker, got, want)
				}
			}
		}
		if withheld == 0 {
			t.Errorf("nothing was withheld from player %d", asker)
		}
	}
}
