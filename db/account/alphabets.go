package account

import (
	"cmp"
	"strings"
	"unicode"
)

// sharing lists the scripts that may be mixed with Han in one name, because Japanese and Korean are written that way.
var sharing = map[string]string{"Hiragana": "Han", "Katakana": "Han", "Hangul": "Han", "Bopomofo": "Han"}

// mixed reports whether a name is written in more than one script, and so may pass for another.
func mixed(name string) bool {
	scripts := map[string]bool{}
	for script, table := range unicode.Scripts {
		shared := script == "Common" || script == "Inherited"
		if !shared && strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(table, r) }) {
			scripts[cmp.Or(sharing[script], script)] = true
		}
	}
	return len(scripts) > 1
}
