//go:build !amd64

package kernel

// Only training uses floats, and only amd64 has a vector path for them.
const vectorFloats = false

func addScaled(_, _ *float32, _ int, _ float32) { panic("kernel: no vector path for floats") }

func dot(_, _ *float32) float32 { panic("kernel: no vector path for floats") }
