package game

import (
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/internal/fuzzing"
)

func FuzzFollow(f *testing.F) {
	f.Add("5idgd1yxni")
	f.Add("6ysyt")
	f.Fuzz(func(t *testing.T, packed string) {
		start, _ := engine.Start(5, 3)
		fuzzing.Slow(t, packed, func(long string) { _ = (&Line{Game: From(start, Challenger)}).Follow(Packed(long)) })
		line, again := Line{Game: From(start, Challenger)}, Line{Game: From(start, Challenger)}
		_ = line.Follow(Packed(packed)) // it keeps the turns before a fault
		if err := again.Follow(Pack(line.Turns)); err != nil || again.Position != line.Position {
			t.Fatalf("%q is packed again as %q: %v", packed, Pack(line.Turns), err)
		}
	})
}
