package sitetest

import (
	"testing"
)

// Equal fails the test if got is not want.
func Equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// Hostile is text that would do harm if it were taken for markup, SQL, JSON or a tag.
const Hostile = `</textarea><img src=x onerror="a()">'); DROP TABLE games; -- "] {\`

// Must returns the value, and panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
