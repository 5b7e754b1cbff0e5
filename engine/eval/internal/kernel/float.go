package kernel

// AddScaled adds scale times x to y, whose length must be a multiple of Hidden.
func AddScaled(y, x []float32, scale float32) {
	x = x[:len(y)]
	if vectorFloats && Vector {
		addScaled(&y[0], &x[0], len(y), scale)
		return
	}
	for i := range y {
		y[i] += scale * x[i]
	}
}

// Dot is the sum of the products of x and y.
func Dot(x, y *[Hidden]float32) (sum float32) {
	if vectorFloats && Vector {
		return dot(&x[0], &y[0])
	}
	for i := range x {
		sum += x[i] * y[i]
	}
	return sum
}
