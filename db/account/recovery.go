package account

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"
)

// The alphabet is Crockford's, which has no two characters that look alike.
const (
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength   = 20
	codeGroup    = 5
)

var (
	codePattern = regexp.MustCompile(`^[0-9A-Z]{5}(-[0-9A-Z]{5}){3}$`)
	lookAlikes  = strings.NewReplacer("O", "0", "I", "1", "İ", "1", "L", "1", "-", "", "–", "")
)

// RecoveryCode resets a forgotten password. It holds 100 random bits.
type RecoveryCode string

// RecoveryHash is what is stored of a RecoveryCode.
type RecoveryHash string

// NewRecoveryCode makes a code such as 7KQ2M-X0B9D-44HTA-ZC8RW.
func NewRecoveryCode() RecoveryCode {
	var code []byte
	for i, b := range randomBytes(codeLength) {
		if i > 0 && i%codeGroup == 0 {
			code = append(code, '-')
		}
		code = append(code, codeAlphabet[int(b)%len(codeAlphabet)])
	}
	return RecoveryCode(code)
}

// WellFormed reports whether c is spelled as NewRecoveryCode spells codes.
func (c RecoveryCode) WellFormed() bool { return codePattern.MatchString(string(c)) }

// Hash returns the hash to store. It ignores case, spaces and dashes, and treats lookalike characters as the same. The
// code is too random to guess, so a fast hash is enough.
func (c RecoveryCode) Hash() RecoveryHash {
	plain := lookAlikes.Replace(strings.Join(strings.Fields(strings.ToUpper(string(c))), ""))
	sum := sha256.Sum256([]byte(plain))
	return RecoveryHash(hex.EncodeToString(sum[:]))
}
