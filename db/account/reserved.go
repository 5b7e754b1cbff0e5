package account

import (
	"regexp"
	"slices"
	"strings"
)

var (
	computerKey = regexp.MustCompile(`^(computer|bilgisayar)([-_]?[1-5])?$`)
	separators  = strings.NewReplacer("-", "", "_", "")

	// officialNames are reserved, because players would take them for the site's staff. Each is in lower case, with no
	// Turkish letters.
	officialNames = []Name{
		"admin", "administrator", "moderator", "support", "system", "computer",
		"yonetici", "yonetim", "destek", "sistem", "bilgisayar", "zarsiztavla",
	}
	unmarkedCapitals = strings.NewReplacer("Ç", "C", "Ğ", "G", "Ö", "O", "Ş", "S", "Ü", "U")
)

// Reserved reports whether the key is one of the computer's names.
func (k Key) Reserved() bool { return computerKey.MatchString(string(k)) }

// official reports whether a name looks like one of the site's own, whatever its separators, its
// Turkish letters and a number after it.
func official(name string) bool {
	bare := unmarkedCapitals.Replace(unmarked.Replace(separators.Replace(name)))
	unnumbered := strings.TrimRight(bare, "0123456789")
	return slices.ContainsFunc(officialNames, func(kept Name) bool {
		return kept.Skeleton() == Name(bare).Skeleton() || kept.Skeleton() == Name(unnumbered).Skeleton()
	})
}
