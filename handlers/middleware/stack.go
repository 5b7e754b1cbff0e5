package middleware

import "github.com/labstack/echo/v4"

// onOwnStack runs a handler on a goroutine of its own. A handler's stack is deep, and would otherwise stay with its
// connection, for the collector to shrink and the next request to grow again, for each of thousands of watchers.
func onOwnStack(handler echo.HandlerFunc, c echo.Context) (err error) {
	// ended is given the value of a panic, which the HTTP server expects on the goroutine that it started.
	ended := make(chan any, 1)
	go func() {
		defer func() { ended <- recover() }()
		growStack(0)
		err = handler(c)
	}()
	if cause := <-ended; cause != nil {
		panic(cause)
	}
	return err
}

// growStack has the stack grow in one step, while there is nearly nothing on it to copy.
//
//go:noinline
func growStack(at int) byte {
	var room [20 << 10]byte
	return room[at]
}
