package record

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

const atOdds = `[Rules "v1"]
[Odds "Second 2"]
[Picks "5-3"]
[Result "*"]

1. 53: 8/3 6/3
2. 45: 13/8 13/9
3. 14: 24/23 13/9
`

func TestTheOddsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{
		`[Odds "Second 2"]`, `[ODDS "SECOND 2"]`, `[odds " second  2 "]`, "[Odds “Second\u00a02”]", `[Odds "Second: 2"]`,
		`[Odds "Second2"]`, "[Odds \"Second\n2\"]",
	} {
		games, err := readAll(strings.Replace(atOdds, `[Odds "Second 2"]`, typed, 1))
		if err != nil || len(games) != 1 || games[0].String() != atOdds {
			t.Fatalf("%s is read as %v, %v", typed, games, err)
		}
		g := games[0]
		if gives, _ := g.Final().Odds(); gives != 2 || g.At(3).Position != g.Final() || g.At(0).Code() != "v1-takes2" {
			t.Errorf("%s leaves Second giving %v, and the code is %s", typed, gives, g.At(0).Code())
		}
	}
	games, err := readAll(atOdds + strings.Replace(atOdds, "[Odds \"Second 2\"]\n", "", 1))
	if err != nil || len(games) != 2 || games[1].Odds != (game.Odds{}) {
		t.Errorf("the game after one at odds is read as %v, %v", games, err)
	}
}

func TestARecordThatBreaksItsOddsIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(atOdds, "Second", "FİRST", 1): `line 8: turn 3, "14: 24/23 13/9": you have given up that number`,
		strings.Replace(atOdds, "5-3", "5-2", 1):      "line 3: you have given up that number",
		`[Odds "First 4"] [Picks "4-4"]`:              "line 1: you have given up that number",
		`[Odds "First 4"] 1. 43: 8/4 8/5`:             "you have given up that number (4)",
		`[Odds "Second 3"] 1. 53: 8/3 6/3`:            "the second player cannot have picked 3",
		`[Odds "Second 5"] 1. 65: 24/13`:              `the odds "Second 5" must be as in "Second 2"`,
		`[Odds "2"] 1. 65: 24/13`:                     `the odds "2" must be`,
		`[Odds "Third 2"]`:                            `the odds "Third 2" must be`,

		`[Odds "First 2"] [Position "4HPwATDgc/ABMA:65"] 15: 24/23 13/8`: "you have given up that number (1)",
	} {
		_, err := readAll(text)
		if _, placed := errors.AsType[*Fault](err); !placed || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestThePairOfAPositionTagMayBreakTheOdds(t *testing.T) {
	games, err := readAll(`[Odds "First 4"] [Position "4HPwATDgc/ABMA:21"] 61: 13/7 8/7`)
	if err != nil || games[0].Start.MayChoose(4) {
		t.Fatalf("%v, %v", games, err)
	}
	if again, err := readAll(games[0].String()); err != nil || !reflect.DeepEqual(again, games) {
		t.Errorf("%v is read again as %v, %v", games[0], again, err)
	}
}

func TestTheGiverIsNamedByWhoMovedFirstHoweverThePickWent(t *testing.T) {
	for _, picks := range [][]engine.Number{{}, {5, 5}, {6, 3}, {5, 6}, {5, 5, 6, 6}} {
		for before := range 2 {
			terms := game.Terms{Ruleset: engine.Tournament, Points: 3, Odds: game.OddsBy(game.Challenger, 4)}
			line := game.Line{Game: terms.NewGame(game.Match{Games: before})}
			for i, n := range picks {
				if err := line.Do(game.Seat(i%2), game.Pick{Number: n}); err != nil {
					t.Fatal(err)
				}
			}
			written := Of(game.Snapshot{View: line.SeenBy(game.Spectator), Names: [2]string{"giver", "taker"}})
			read, err := readAll(written.String())
			if err != nil {
				t.Fatalf("%v: %v", written, err)
			}
			if g := read[0]; g.Names[g.Odds.Giver] != "giver" || g.Odds.Size != 4 || g.Start != written.Start {
				t.Errorf("%v is read as %v", written, g)
			}
		}
	}
}
