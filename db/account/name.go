// Package account holds the rules for names, passwords and recovery codes.
package account

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"

	"zarsiztavla/engine/problem"
)

// ID is a player's number in the database. Zero stands for a visitor.
type ID int64

// These errors say why a name can be refused.
var (
	ErrNameForm     = problem.New(problem.Invalid, "name_form", "a name is 3 to 20 letters, digits, _ or -")
	ErrNameReserved = problem.New(problem.Invalid, "name_reserved", "that name is kept for the site")
	ErrNameMixed    = problem.New(problem.Invalid, "name_mixed", "a name keeps to one alphabet")
)

const (
	minNameLength = 3
	maxNameLength = 20
	// maxNameBytes allows for decomposed letters and stray spaces.
	maxNameBytes = 256
)

// dottedI turns the four letters i into one before PRECIS folds a name. PRECIS alone would treat IŞIK and ışık as
// different names.
var dottedI = strings.NewReplacer("I", "i", "İ", "i", "ı", "i")

// Name is a player's name as its owner typed it.
type Name string

// Key is the form in which names are compared.
type Key string

var unmarked = strings.NewReplacer("ç", "c", "ğ", "g", "ö", "o", "ş", "s", "ü", "u")

// Plain is the key as it is typed on a keyboard with no Turkish letters, for searching.
func (k Key) Plain() string { return unmarked.Replace(string(k)) }

// NewName checks a name that someone wants to take.
func NewName(typed string) (Name, Key, error) {
	key := KeyOf(typed)
	if key == "" {
		return "", "", ErrNameForm
	}
	name := tidy(typed)
	length := utf8.RuneCountInString(name)
	if length < minNameLength || length > maxNameLength || strings.ContainsFunc(name, forbidden) {
		return "", "", ErrNameForm
	}
	if official(name) {
		return "", "", ErrNameReserved
	}
	if mixed(name) {
		return "", "", ErrNameMixed
	}
	return Name(name), key, nil
}

// KeyOf returns the key of a name, however it was typed. For a text that cannot be a name it returns the empty key,
// which matches nobody.
func KeyOf(typed string) Key {
	if len(typed) > maxNameBytes {
		return ""
	}
	key, err := precis.UsernameCaseMapped.String(dottedI.Replace(tidy(typed)))
	if err != nil {
		return ""
	}
	return Key(key)
}

func tidy(typed string) string { return norm.NFC.String(strings.TrimSpace(typed)) }

func forbidden(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-'
}
