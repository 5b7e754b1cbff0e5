package main

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"

	"zarsiztavla/engine"
)

// beginnersPosition returns a position from late in a game between two players who do not search.
func beginnersPosition(p engine.Position, random *rand.Rand) engine.Position {
	var game []engine.Position
	for ; !p.Over() && len(game) < engine.MaxPlies; p = p.Play(greedyTurn(p, random)) {
		game = append(game, p)
	}
	return game[len(game)-1-random.IntN(min(len(game), 50))]
}

func randomStart(random *rand.Rand) engine.Position {
	for {
		if p, err := engine.Start(engine.Number(1+random.IntN(6)), engine.Number(1+random.IntN(6))); err == nil {
			return p
		}
	}
}

// closeRace returns a random race in which the sides have passed each other and are about level. It builds it as a
// Position ID: for each point, a 1 for each checker and then a 0.
func closeRace(random *rand.Rand) (engine.Position, error) {
	var id [10]byte
	bit, checkers, farthest := 0, 1+random.IntN(15), max(6, 3+random.IntN(10))
	for range 2 {
		var counts [engine.Bar]int
		for range min(15, max(1, checkers-1+random.IntN(3))) {
			counts[random.IntN([2]int{6, farthest}[random.IntN(2)])]++
		}
		for _, count := range counts {
			for range count {
				id[bit/8] |= 1 << (bit % 8)
				bit++
			}
			bit++
		}
	}
	own, other := randomStart(random).Pair()
	return engine.ParsePosition(fmt.Sprint(base64.RawStdEncoding.EncodeToString(id[:]), ":", own.String(), other.String()))
}

// atRandomOdds has one side give odds.
func atRandomOdds(p engine.Position, random *rand.Rand) engine.Position {
	odds := 1 + engine.Odds(random.IntN(int(engine.MaxOdds)))
	if random.IntN(2) == 0 {
		return giving(p, odds, random)
	}
	return giving(p.Flipped(), odds, random).Flipped()
}

// giving has the mover give odds. A mover who holds a number that is given up gets another.
func giving(p engine.Position, odds engine.Odds, random *rand.Rand) engine.Position {
	p = p.AtOdds(odds, 0)
	if own, _ := p.Pair(); !odds.Allows(own) {
		choices := p.Choices()
		draft, _ := p.Draft(choices[random.IntN(len(choices))]) // The number is one that may be chosen.
		p = draft.Board()
	}
	return p
}
