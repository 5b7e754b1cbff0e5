package account

import (
	"strings"

	"github.com/mtibben/confusables"
)

// Skeleton is a simplified form of a name. Names that look alike have the same one, as do a few that do not, so it
// finds the candidates for LooksLike. If a new version of the library changes it, a migration must empty the stored
// ones.
type Skeleton string

// Skeleton returns the name's Skeleton. It treats i and l as one letter, since a capital I can pass for either.
func (n Name) Skeleton() Skeleton {

	return Skeleton(strings.ReplaceAll(caselessShape(string(n)), "i", "l"))
}

// LooksLike reports whether either name could pass for the other, in whichever case that one is written.
// So SeIin looks like Selin, and a Greek ΕΜΙΝ like Emin, but Ayşe does not look like Ayse, nor All like Ali.
func (n Name) LooksLike(other Name) bool { return n.passesFor(other) || other.passesFor(n) }

func (n Name) passesFor(other Name) bool {
	shown, key := string(n), string(KeyOf(string(other)))
	return caselessShape(shown) == caselessShape(string(other)) ||
		caselessShape(shown) == caselessShape(key) ||
		shape(shown) == shape(strings.ToUpper(key))
}

// shape is the skeleton of Unicode's UTS 39, except that İ is an i, as it is in a Key.
func shape(text string) string { return confusables.Skeleton(strings.ReplaceAll(text, "İ", "i")) }

// caselessShape returns a text's shape without regard to case. It finds the shape before it lowers the case, since a
// Greek Η looks like an H only as a capital.
func caselessShape(text string) string { return shape(strings.ToLower(shape(text))) }
