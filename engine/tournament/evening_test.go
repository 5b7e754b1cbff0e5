package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// winByFirst adds the next round, with each of its games won by the first player.
func winByFirst(t *Tournament) {
	round := t.Next()
	for i := range round {
		if round[i].Result == Pending {
			round[i].Result = FirstWins
		}
	}
	t.Rounds = append(t.Rounds, round)
}

func TestTheMatchForThirdPlacePartsItsTwoAndNobodyElse(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for players := 2; players <= 20; players++ {
		end := playOut(begin(Plan{Format: Knockout, ThirdPlace: true}, players), random, 0, sound(t))
		match, paired := end.ForThirdPlace()
		if paired != (players >= 4) || len(end.Winners()) != 1 {
			t.Fatalf("%d players: paired is %v, and the winners are %v", players, paired, end.Winners())
		}
		if !paired {
			continue
		}
		top := end.Standings()[:4]
		ranks := fmt.Sprint(top[0].Rank, top[1].Rank, top[2].Rank, top[3].Rank)
		if ranks != "1 2 3 4" || top[2].Seed != match.Winner() || top[2].Points != top[3].Points {
			t.Errorf("%d players: %v after %v", players, top, match)
		}
	}
}

func TestASemifinalThatIsForfeitedLeavesNoMatchForThirdPlace(t *testing.T) {
	cup := begin(Plan{Format: Knockout, ThirdPlace: true}, 4)
	winByFirst(&cup)
	cup.Rounds[0][0].Forfeit = true
	winByFirst(&cup)
	if third := cup.Standings()[2]; len(cup.Rounds[1]) != 1 || third.Seed != 2 || third.Rank != 3 {
		t.Errorf("the last round is %v, and the table %v", cup.Rounds[1], cup.Standings())
	}
}

func TestASwissPairsThoseLeftOutOnlyIfItWouldOtherwiseEnd(t *testing.T) {
	for out, want := range map[[2]Seed]int{{2, 3}: 2, {1, 3}: 4} {
		swiss := begin(Plan{Format: Swiss, SwissRounds: 3}, 4)
		winByFirst(&swiss) // 0 beats 2, and 1 beats 3.
		swiss.LeftOut = map[Seed]bool{out[0]: true, out[1]: true}
		round := swiss.Next()
		if 2*len(round) != want || slices.ContainsFunc(round, func(p Pairing) bool { return p.Result != Pending }) {
			t.Errorf("without %v, the round is %v", out, round)
		}
	}
}

func TestARoundThatALatecomerMissedAddsNothingToAnOpponentsBuchholz(t *testing.T) {
	swiss := Tournament{Plan: Plan{Format: Swiss, SwissRounds: 3}, Left: make([]bool, 4), Rounds: [][]Pairing{
		{{Players: [2]Seed{0, 1}, Result: FirstWins}, {Players: [2]Seed{2, Nobody}, Result: FirstWins}},
		{{Players: [2]Seed{0, 2}, Result: FirstWins}, {Players: [2]Seed{1, 3}, Result: FirstWins}},
	}}
	if got := swiss.scoresheet().buchholz(1); got != 2 {
		t.Errorf("after opponents with 2 points and with none, Buchholz is %v", got)
	}
}
