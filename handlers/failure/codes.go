package failure

import (
	"slices"

	"zarsiztavla/views/i18n"
)

// sharedCodes each stand for a whole family of sentences: those for a position in the editor, for a broken
// rule of play, and for a faulty record.
var sharedCodes = []string{"editor", "illegal", "record"}

// Codes lists every code that Code can return, in alphabetical order.
func Codes() ([]string, error) {
	codes, err := i18n.ErrorNames()
	if err != nil {
		return nil, err
	}
	codes = append(codes, sharedCodes...)
	slices.Sort(codes)
	return slices.Compact(codes), nil
}
