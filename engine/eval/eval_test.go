package eval

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"zarsiztavla/engine"
)

// sampleGames has the positions of games that are played well, with a random turn now and then.
func sampleGames(games int) (positions []engine.Position) {
	random := rand.New(rand.NewPCG(1, 2))
	for range games {
		for p, ply := engine.DefaultStart(), 0; !p.Over() && ply < 200; ply++ {
			var board Accumulator
			board.Set(classic(), engine.Stakes{}, engine.Situation{Position: p})
			turns := p.AppendTurns(nil)
			turn := slices.MaxFunc(turns, func(a, b engine.Turn) int { return int(board.After(a) - board.After(b)) })
			if random.IntN(8) == 0 {
				turn = turns[random.IntN(len(turns))]
			}
			positions, p = append(positions, p), p.Play(turn)
		}
	}
	return positions
}

func scoreOf(n *Network, p engine.Position) Score {
	var b Accumulator
	b.Set(n, engine.Stakes{}, engine.Situation{Position: p})
	return b.Score()
}

func position(t *testing.T, text string) engine.Position {
	t.Helper()
	p, err := engine.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestMovingCheckersGivesTheSameBoardAsSettingThem(t *testing.T) {
	var before, played, set Accumulator
	hits, wins := 0, 0
	for _, p := range append(sampleGames(2), position(t, "/38AAAD/fwAAAA:21"), position(t, "AQAABAAAAAAAAA:21")) {
		before.Set(classic(), engine.Stakes{}, engine.Situation{Position: p})
		for _, turn := range p.AppendTurns(nil) {
			played.Play(&before, turn)
			set.Set(classic(), engine.Stakes{}, engine.Situation{Position: p.Play(turn)})
			want := -set.Score()
			if p.Play(turn).Over() {
				want, wins = MaxScore, wins+1
			}
			if played != set || before.After(turn) != want {
				t.Fatalf("%v in %v scores %d, want %d", turn, p, before.After(turn), want)
			}
			if turn.Step(0).Hit && turn.Step(1).Hit {
				hits++
			}
		}
	}
	if hits == 0 || wins == 0 {
		t.Errorf("only %d double hits and %d wins were tried", hits, wins)
	}
}

func TestTheOpponentsNumberDecidesThisRaceAndTheMoversOwnDoesNot(t *testing.T) {
	// The mover needs a 6 and a 5 at once. The opponent has one checker left.
	for pair, wins := range map[string]bool{"16": true, "26": true, "15": true, "61": false, "52": false} {
		if got := scoreOf(classic(), position(t, "AQAAQAEAAAAAAA:"+pair)).Expected(); got > 0.5 != wins {
			t.Errorf("with the pair %s the mover expects %.2f", pair, got)
		}
	}
}

func TestTheTurnsLeftTheOddsAndTheStakesFollowTheCheckers(t *testing.T) {
	var before, played, set Accumulator
	n, stakes := tournament(), engine.Stakes{Ruleset: engine.Tournament, Mars: [2]bool{true, false}}
	for i, p := range sampleGames(2) {
		m := engine.Situation{Position: p.AtOdds(engine.Odds(i%5*(i%2)), engine.Odds(i%5*(1-i%2))), Ply: 50 + i*7%248}
		m.LastOff = m.Ply - i%48
		before.Set(n, stakes, m)
		for _, turn := range m.Position.AppendTurns(nil) {
			played.Play(&before, turn)
			if set.Set(n, stakes, m.Play(turn)); played != set || !p.Play(turn).Over() && before.After(turn) != -set.Score() {
				t.Fatalf("%v in %+v scores %d, want %d", turn, m, before.After(turn), -set.Score())
			}
		}
	}
}

// The mover has 10 off, and the opponent none.
func TestALeadInTheCountGrowsAsTheCountNearsAndOnlyItsOwnerCanMars(t *testing.T) {
	var early, late Accumulator
	p, stakes := position(t, "tu0MAQI2AAAQAA:12"), engine.Stakes{Ruleset: engine.Tournament}
	early.Set(tournament(), stakes, engine.Situation{Position: p, Ply: 101, LastOff: 100})
	late.Set(tournament(), stakes, engine.Situation{Position: p, Ply: 144, LastOff: 100})
	if late.Score() <= early.Score() || early.Marses()[mover] <= early.Marses()[opponent] {
		t.Errorf("it scores %d and then %d, with these chances of a mars: %v", early.Score(), late.Score(), early.Marses())
	}
}

func TestEachStepOfOddsCostsItsGiverMore(t *testing.T) {
	for _, rules := range []engine.Ruleset{engine.Classic, engine.Tournament} {
		giving, taking := MaxScore, -MaxScore
		for given := range engine.MaxOdds + 1 {
			score := func(p engine.Position) Score {
				var a Accumulator
				a.Set(For(rules, p), engine.Stakes{Ruleset: rules}, engine.Situation{Position: p})
				return a.Score()
			}
			gives, takes := score(engine.DefaultStart().AtOdds(given, 0)), score(engine.DefaultStart().AtOdds(0, given))
			if gives >= giving || takes <= taking {
				t.Errorf("%v at odds of %d: %d and %d, after %d and %d", rules, given, gives, takes, giving, taking)
			}
			giving, taking = gives, takes
		}
	}
}

func TestScoringAllocatesNothing(t *testing.T) {
	var before, after Accumulator
	p := engine.DefaultStart().AtOdds(2, 0)
	turn := p.AppendTurns(nil)[0]
	if allocations := testing.AllocsPerRun(5, func() {
		before.Set(classic(), engine.Stakes{}, engine.Situation{Position: p})
		before.After(turn)
		after.Play(&before, turn)
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestANetworkFileIsReadWholeOrRefused(t *testing.T) {
	if !bytes.Equal(classic().Bytes(), defaultFile) || !bytes.Equal(classicOdds().Bytes(), classicOddsFile) ||
		!bytes.Equal(tournament().Bytes(), tournamentFile) {
		t.Error("the network is not written as it was read")
	}
	flipped := bytes.Clone(defaultFile)
	flipped[1000] ^= 1
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"empty":     {nil, errNotNetwork},
		"text":      {[]byte("hello"), errNotNetwork},
		"cut short": {defaultFile[:len(defaultFile)/2], errDamaged},
		"too long":  {append(bytes.Clone(defaultFile), 0), errDamaged},
		"one bit":   {flipped, errDamaged},
	} {
		if _, err := Parse(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}
