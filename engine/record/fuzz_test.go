package record

import (
	"fmt"
	"strings"
	"testing"

	"zarsiztavla/engine/internal/fuzzing"
)

// costly are texts that, repeated, could each send a reader to the end of the line again and again.
var costly = []string{`[a\"`, `[a "b"] `, `[a "`, "{}", "> ", "`", "<a ", "1. 53: 8/3 6/3 ", "1/2\n", "12:30 ", "? "}

func FuzzRead(f *testing.F) {
	f.Add(sample(f))
	f.Add(shutOut + "1. 65: pass {stuck} 2) 5-6:\nGELE 1—0")
	for _, text := range costly {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		games, _ := readAll(text)
		for _, g := range games {
			again, err := readAll(g.String())
			if err != nil || len(again) != 1 || again[0].Final() != g.Final() || again[0].Result != g.Result {
				t.Fatalf("%v is read back as %v, %v", g, again, err)
			}
		}
		fuzzing.Slow(t, text, func(long string) { _, _ = readAll(long) })
	})
}

// The bytes a second stay the same as a line grows.
func BenchmarkReadALongLine(b *testing.B) {
	for _, size := range []int{15 << 10, 60 << 10} {
		b.Run(fmt.Sprint(size>>10, "KB"), func(b *testing.B) {
			b.SetBytes(int64(size * len(costly)))
			for b.Loop() {
				for _, text := range costly {
					_, _ = readAll(strings.Repeat(text, size/len(text)))
				}
			}
		})
	}
}
