package db

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// orMissing turns "no rows" into the given error.
func orMissing(err, missing error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return missing
	}
	return err
}

// damaged does not wrap its cause, which would pass for the player's mistake.
func damaged(what string, cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("stored %s is damaged: %s", what, cause.Error())
}

// nullable stores a zero ID as NULL.
func nullable[T ~int64](id T) sql.NullInt64 { return sql.NullInt64{Int64: int64(id), Valid: id != 0} }

// newID is 80 random bits, short enough to sit in a chat message.
func newID() string { return strings.ToLower(rand.Text()[:16]) }

// timeOf reads a stored time, in which 0 stands for none.
func timeOf(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis)
}

func millisOf(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

// rulesetOf needs no error: a file with rules that this version lacks has a newer format, and is refused.
func rulesetOf(name match.Ruleset) engine.Ruleset {
	ruleset, _ := engine.ParseRuleset(string(name))
	return ruleset
}

func rulesetName(r engine.Ruleset) match.Ruleset { return match.Ruleset(r.String()) }

// each reads every row.
func each[Row, Value any](rows []Row, read func(Row) Value) []Value {
	values := make([]Value, len(rows))
	for i, row := range rows {
		values[i] = read(row)
	}
	return values
}
