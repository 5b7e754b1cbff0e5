package model

import (
	"regexp"
	"strings"

	"zarsiztavla/db/account"
)

// OpponentSearch is what a player has typed to find their games with someone. The empty one finds all.
type OpponentSearch string

// maxSearchBytes is far more than any name takes.
const maxSearchBytes = 256

var (
	// namePart matches a text that could be part of a name. It allows a dot, which the names of the computer's levels
	// have.
	namePart = regexp.MustCompile(`^[\pL\pM\pN\pZ_.-]+$`)
	// quotedName allows for the curly quotes that a phone types.
	quotedName = regexp.MustCompile(`^["“”](.+)["“”]$`)
	// nameMark is what a page puts after a name, as in "Ali (guest)".
	nameMark = regexp.MustCompile(`\s*\([^()]*\)$`)
)

// WholeName is the search for one member, and for nobody whose name merely contains theirs.
func WholeName(name string) OpponentSearch { return OpponentSearch(`"` + name + `"`) }

// Words returns the key of each word that was typed, without quotes or a mark such as "(guest)". Whole is set if the
// search was in quotes. There are no words if the text cannot be part of a name.
func (s OpponentSearch) Words() (words []account.Key, whole bool) {
	typed := strings.TrimSpace(string(s))
	if quoted := quotedName.FindStringSubmatch(typed); quoted != nil {
		typed, whole = quoted[1], true
	}
	typed = nameMark.ReplaceAllString(typed, "")
	if len(typed) > maxSearchBytes || !namePart.MatchString(typed) {
		return nil, whole
	}
	for word := range strings.FieldsSeq(typed) {
		key := account.KeyOf(word)
		if key == "" {
			return nil, whole
		}
		words = append(words, key)
	}
	return words, whole
}
