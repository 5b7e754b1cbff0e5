package account

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"zarsiztavla/engine/problem"
)

// ErrPasswordLength refuses a password that is too short or too long.
var ErrPasswordLength = problem.New(problem.Invalid, "password_length", "a password is 8 to 128 characters")

const (
	minPasswordLength = 8
	maxPasswordLength = 128
	saltBytes         = 16
	hashBytes         = 32
	costFormat        = "m=%d,t=%d,p=%d"
)

// Password is a password as typed.
type Password string

// PasswordHash is an argon2id hash in the PHC string format, which carries its
// own cost, so the cost can rise without locking anyone out.
type PasswordHash string

// Cost is what a hash takes, in argon2's terms.
type Cost struct {
	Kibibytes, Passes uint32
	Lanes             uint8
}

// HashCost is the cost of each new hash. Only the tests' fixtures change it, since they sign up thousands of players.
var HashCost = Cost{Kibibytes: 19 << 10, Passes: 2, Lanes: 1}

// hashing bounds the memory that hashes take, however many are asked for.
var hashing = make(chan struct{}, 4)

func (p Password) derive(salt []byte, c Cost) []byte {
	hashing <- struct{}{}
	defer func() { <-hashing }()
	// Keyboards differ on whether ş is one character or two.
	return argon2.IDKey([]byte(norm.NFC.String(string(p))), salt, c.Passes, c.Kibibytes, c.Lanes, hashBytes)
}

// Hash checks a new password's length and hashes it.
func (p Password) Hash() (PasswordHash, error) {
	if n := utf8.RuneCountInString(norm.NFC.String(string(p))); n < minPasswordLength || n > maxPasswordLength {
		return "", ErrPasswordLength
	}
	c, salt := HashCost, randomBytes(saltBytes)
	encode := base64.RawStdEncoding.EncodeToString
	return PasswordHash(fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s",
		argon2.Version, c.Kibibytes, c.Passes, c.Lanes, encode(salt), encode(p.derive(salt, c)))), nil
}

// Matches reports whether h is a hash of p. An empty hash matches nothing.
func (h PasswordHash) Matches(p Password) bool {
	fields := strings.Split(string(h), "$")
	if len(fields) != 6 {
		return false
	}
	var c Cost
	if _, err := fmt.Sscanf(fields[3], costFormat, &c.Kibibytes, &c.Passes, &c.Lanes); err != nil {
		return false
	}
	salt, err := base64.RawStdEncoding.DecodeString(fields[4])
	if err != nil {
		return false
	}
	want, err := base64.RawStdEncoding.DecodeString(fields[5])
	if err != nil {
		return false
	}
	return subtle.ConstantTimeCompare(p.derive(salt, c), want) == 1
}

func randomBytes(n int) []byte {
	b := make([]byte, n)
	_, _ = rand.Read(b) // documented never to fail
	return b
}
