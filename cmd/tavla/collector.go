package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// The heap is collected once it has grown by so many times what was live, but by no more than mostGarbage unless
	// that much is live. The runtime itself would not insist before latestPercent.
	earlyGrowth, mostGarbage = 3, 320 << 20
	latestPercent            = 500
	collectorCheck           = 250 * time.Millisecond
)

// collectEarly collects garbage until ctx ends, unless GOGC is set, and wakes no watchers meanwhile. Each request
// during a collection has to help with the marking, so a crowd's would hold up the players' turns for 200 ms.
func collectEarly(ctx context.Context, holdWatchers func(func())) {
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(latestPercent)
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	for check := time.Tick(collectorCheck); ; {
		select {
		case <-ctx.Done():
			return
		case <-check:
		}
		metrics.Read(heap)
		live, used := heap[0].Value.Uint64(), heap[1].Value.Uint64()
		if used > live+min(earlyGrowth*live, max(live, mostGarbage)) {
			holdWatchers(runtime.GC)
		}
	}
}
