//go:build !linux

package enginepool

// inBackground only does the work. A priority is set for one thread on Linux alone.
func inBackground(work func()) { work() }
