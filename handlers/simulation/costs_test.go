package simulation_test

// costs is what the site has spent so far on writing and waking.
type costs struct {
	refusedInWriter int64
	wakes           int
	version         string
}

func (w *world) costs() costs {
	refused, _ := w.db.WastedWrites()
	return costs{refused, w.wakes, w.version}
}

// checkCosts checks what a request has cost everyone else.
func (w *world) checkCosts(before costs) {
	after := w.costs()
	if after.refusedInWriter != before.refusedInWriter {
		w.fail("a request is refused before it reaches the writer")
	}
	if before.version == after.version && after.wakes != before.wakes {
		w.fail("a request that stores nothing wakes nobody else")
	}
}
