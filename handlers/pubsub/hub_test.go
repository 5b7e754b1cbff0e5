package pubsub

import "testing"

func TestWakeUpsMergeAndReachOnlyTheirKey(t *testing.T) {
	var hub Hub[string]
	mine, stopMine := hub.Listen("ayse")
	theirs, stopTheirs := hub.Listen("baris")
	hub.Wake("ayse")
	hub.Wake("ayse")
	if len(mine) != 1 || len(theirs) != 0 {
		t.Errorf("%d and %d wake-ups, want 1 and 0", len(mine), len(theirs))
	}
	stopMine()
	stopTheirs()
	if len(hub.listeners) != 0 {
		t.Errorf("left behind: %v", hub.listeners)
	}
}

func TestClosingSendsAwayPresentAndLaterListeners(t *testing.T) {
	var hub Hub[string]
	early, stop := hub.Listen("ayse")
	hub.Close()
	late, _ := hub.Listen("ayse")
	hub.Wake("ayse")
	stop()
	for _, listener := range []<-chan struct{}{early, late} {
		if _, open := <-listener; open {
			t.Error("a listener was woken, not closed")
		}
	}
}
