package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"time"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/rating"
)

// OrMissing turns "no rows" into the given error.
func OrMissing(err, missing error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return missing
	}
	return err
}

// Damaged reports a stored value that cannot be read, or returns nil if cause is nil. It does not wrap the
// cause, which would then be shown as the player's mistake.
func Damaged(what string, cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("stored %s is damaged: %s", what, cause.Error())
}

// Nullable stores a zero ID as NULL.
func Nullable[T ~int64](id T) sql.NullInt64 { return sql.NullInt64{Int64: int64(id), Valid: id != 0} }

// NewID is 80 random bits, short enough to sit in a chat message.
func NewID() string { return strings.ToLower(rand.Text()[:16]) }

// NewSeed is 64 random bits, from the same source as NewID.
func NewSeed() uint64 {
	var bits [8]byte
	_, _ = rand.Read(bits[:]) // documented never to fail
	return binary.LittleEndian.Uint64(bits[:])
}

// TimeOf reads a stored time, in which 0 stands for none.
func TimeOf(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis)
}

// MillisOf undoes TimeOf.
func MillisOf(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

// RulesetOf parses a stored ruleset. That cannot fail, since a file with unknown rules has a newer format,
// and Open refuses it.
func RulesetOf(name string) engine.Ruleset {
	ruleset, _ := engine.ParseRuleset(name)
	return ruleset
}

// Map converts each row with read.
func Map[Row, Value any](rows []Row, read func(Row) Value) []Value {
	values := make([]Value, len(rows))
	for i, row := range rows {
		values[i] = read(row)
	}
	return values
}

// RatingOf builds a stored rating, with the deviation that it has gained in the whole hours since ratedAt.
func RatingOf(points, deviation, volatility float64, ratedAt int64, now time.Time) rating.Rating {
	idle := now.Sub(time.UnixMilli(ratedAt)).Truncate(time.Hour)
	return rating.Rating{Points: points, Deviation: deviation, Volatility: volatility}.Idle(idle)
}

// ChallengeKey converts a challenge's ID for a nullable column.
func ChallengeKey(id model.ChallengeID) sql.NullString {
	return sql.NullString{String: string(id), Valid: true}
}

// HashToken is all that is stored of a token, so the file cannot sign anyone in.
func HashToken(token string) string {
	sum := sha256.Sum256([]byte(token))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// Uncancelled is the context for the reads that every page makes. They take microseconds, and
// to watch for their cancellation would cost a goroutine each.
func Uncancelled(ctx context.Context) context.Context { return context.WithoutCancel(ctx) }
