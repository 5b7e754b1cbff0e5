package account

import (
	"crypto/rand"
	"regexp"
	"time"
)

// TokenID names one of a player's tokens.
type TokenID int64

// Token stands in for a sign-in, for a program. Only its hash is stored.
type Token string

// NewToken makes a token of 130 random bits. It has a fixed prefix, so that a leaked one can be found by searching.
func NewToken() Token { return Token("tavla_" + rand.Text()) }

var tokenPattern = regexp.MustCompile(`^tavla_[A-Z2-7]{26,}$`)

// WellFormed reports whether t is spelled as NewToken spells them.
func (t Token) WellFormed() bool { return tokenPattern.MatchString(string(t)) }

// IssuedToken is what is known of a token after it has been shown.
type IssuedToken struct {
	ID    TokenID
	Label string
	Made  time.Time
}
