//go:build !amd64 && !arm64

package kernel

// Vector is never set here: there is no vector path for this processor.
var Vector = false

func advance(_, _, _ *int16, _, _ uint64) { panic("kernel: this processor has no vector path") }

var vectorForward = portableForward
