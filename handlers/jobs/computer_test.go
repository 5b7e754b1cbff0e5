package jobs

import (
	"fmt"
	"strings"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

func TestHowTheComputerAnswersAnOffer(t *testing.T) {
	for _, c := range []struct {
		draw, takeback, behind bool
		want                   string
	}{
		{false, false, true, "<nil>"}, {true, false, true, "game.Accept{draw"}, {true, false, false, "game.Decline{draw"},
		{false, true, false, "game.Accept{takeback"}, {true, true, true, "game.Accept{takeback"},
	} {
		g := game.From(engine.DefaultStart(), game.Challenger)
		g.Offers[game.Challenger] = [2]game.Offer{{Open: c.draw}, {Open: c.takeback}}
		action := answerOffers(g.SeenBy(game.Accepter), func() bool { return c.behind })
		if got := fmt.Sprintf("%T%v", action, action); !strings.HasPrefix(got, c.want) {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
