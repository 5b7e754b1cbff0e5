package play

import (
	"encoding/json"
	"fmt"
	"sync"

	"github.com/a-h/templ"

	"zarsiztavla/engine"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

// scriptWords are the sentences that js/turn.js says, with {0} and {1} for it to fill in.
var scriptWords = []i18n.Key{
	"move.land", "move.second", "move.complete", "move.only_one", "move.blocked", "move.shut_out",
	"move.keys", "move.sending", "move.unsent", "move.crowded", "illegal.same_number", "plan.complete", "plan.blocked",
	"move.not_yours", "move.distance", "move.short", "move.two_routes",
	"move.exposed", "move.by_own", "move.inferred", "move.safe",
	"move.needs_number", "move.only_pass", "illegal.given_up", "board.bar", "board.tray", "board.step", "board.step_hit",
	"place.point", "place.yours", "place.theirs", "place.movable", "place.selected", "place.target",
}

type words struct {
	Sentences map[i18n.Key]string `json:"sentences"`
	// Reasons has a sentence for each of the rules.
	Reasons []string `json:"reasons"`
	// Off is how a step spells bearing off.
	Off string `json:"off"`
}

var wordsIn = sync.OnceValue(func() map[i18n.Language]ui.Markup {
	all, blanks := map[i18n.Language]ui.Markup{}, i18n.Args{Name: "{0}", Detail: "{1}"}
	for _, l := range []i18n.Language{i18n.English, i18n.Turkish} {
		w := words{Sentences: map[i18n.Key]string{}, Off: l.Notation(engine.Off.String())}
		for _, key := range scriptWords {
			w.Sentences[key] = l.Say(key, blanks)
		}
		for _, rule := range rules {
			w.Reasons = append(w.Reasons, l.Say(rulesOfPlay[rule], blanks))
		}
		text, _ := json.Marshal(w) // it holds only text
		all[l] = fmt.Appendf(nil, `<script id="turn-words" type="application/json">%s</script>`, text)
	}
	return all
})

// Words writes the sentences that the board's script needs. They come once with the whole page, so that no update has
// to carry them.
func Words(l i18n.Language) templ.Component { return wordsIn()[l] }
