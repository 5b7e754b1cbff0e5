//go:build !amd64

package kernel

// Vector is never set here: there is no vector path for this processor.
var Vector = false

const noVector = "kernel: this processor has no vector path"

func advance(_, _, _ *int16, _, _ uint64)                    { panic(noVector) }
func forward(_, _, _ *int16, _, _ uint64, _, _ *int16) int32 { panic(noVector) }
func addScaled(_, _ *float32, _ int, _ float32)              { panic(noVector) }
func dot(_, _ *float32) float32                              { panic(noVector) }
