// Package fuzzing has the fuzzer look for inputs that are slow to read.
package fuzzing

import (
	"flag"
	"strings"
	"testing"
	"time"
)

// Slow repeats a short text to fill 60 KB, and fails the test if read takes over a second on that. No reader that
// runs in linear time does. Slow does nothing except under go test -fuzz, so that no ordinary test is timed.
func Slow(t *testing.T, text string, read func(long string)) {
	t.Helper()
	if flag.Lookup("test.fuzz").Value.String() == "" || text == "" || len(text) > 16 {
		return
	}
	start := time.Now()
	read(strings.Repeat(text, 60<<10/len(text)))
	if took := time.Since(start); took > time.Second {
		t.Fatalf("60 KB of %q took %v", text, took)
	}
}
