package record

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zarsiztavla/engine"
)

func TestAListOfTurnsCopiedFromAReviewIsRead(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 28))
	layouts := map[string]string{
		"Chromium": "%d\n%s\n%s\n", "Firefox": "    %d\n    %s\n    %s\n", "WebKit": "%d\n%s%s\n",
		"a table": "%d\t%s\t%s\r\n", "a line each": "%d %s %s\n",
	}
	languages := []*strings.Replacer{strings.NewReplacer(), strings.NewReplacer("pass", "gele", "off", "çık")}
	var all strings.Builder
	for range 10 {
		var turns []engine.Turn
		for game := []engine.Position{engine.DefaultStart()}; engine.Classic.Ending(game).Stop == 0; {
			p := game[len(turns)]
			legal := p.AppendTurns(nil)
			turn := legal[random.IntN(len(legal))]
			turns, game = append(turns, turn), append(game, p.Play(turn))
		}
		for name, layout := range layouts {
			for _, language := range languages {
				var copied strings.Builder
				for i, turn := range turns {
					mark := []string{"", "?!", "?", "??"}[random.IntN(4)]
					fmt.Fprintf(&copied, layout, i+1, language.Replace(turn.String()), mark)
				}
				games, err := readAll(copied.String())
				if err != nil || len(games) != 1 || !slices.Equal(games[0].Turns, turns) {
					t.Fatalf("from %s: %d games, %v", name, len(games), err)
				}
				all.WriteString(copied.String())
			}
		}
	}
	for _, word := range []string{"pass", "gele", "off", "çık"} {
		if !strings.Contains(all.String(), word) {
			t.Errorf("no list had %q", word)
		}
	}
}
