package account

import (
	"strings"
	"unicode/utf8"

	"zarsiztavla/engine/problem"
)

// ErrNickname refuses a guest's nickname.
var ErrNickname = problem.New(problem.Invalid, "nickname", "a nickname is 1 to 20 letters, digits, spaces, _ or -")

// guestMark is added after a guest's nickname, so that it cannot be mistaken for a member's name.
const guestMark = " " + string(GuestName)

// NewNickname is the Name of a guest who has chosen a nickname, and the key to search for it by.
func NewNickname(typed string) (Name, Key, error) {
	words := strings.Fields(tidy(typed))
	joined, nickname := strings.Join(words, ""), strings.Join(words, " ")
	key := KeyOf(joined)
	if key == "" || utf8.RuneCountInString(nickname) > maxNameLength || strings.ContainsFunc(joined, forbidden) {
		return "", "", ErrNickname
	}
	if official(joined) {
		return "", "", ErrNameReserved
	}
	if mixed(joined) {
		return "", "", ErrNameMixed
	}
	return Name(nickname + guestMark), key, nil
}

// Nickname is what a guest has chosen to be called, if the name is such a guest's.
func (n Name) Nickname() (nickname string, chosen bool) {
	return strings.CutSuffix(string(n), guestMark)
}
