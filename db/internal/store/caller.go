package store

import (
	"context"
	"time"
)

// Caller is what a request tells the database of itself. The site's own jobs have none.
type Caller struct {
	// Arrived is when the whole of an action in a game had come. It is zero for any other request.
	Arrived time.Time
	// Ahead lets such an action go before the other writes.
	Ahead bool
	// Aside runs a wait for the writer, during which the request leaves its place to others.
	Aside func(wait func())
}

type callerKey struct{}

// WithCaller names the request that ctx belongs to.
func WithCaller(ctx context.Context, caller Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// CallerOf finds what WithCaller was given.
func CallerOf(ctx context.Context) (caller Caller, known bool) {
	caller, known = ctx.Value(callerKey{}).(Caller)
	return caller, known
}

type urgentKey struct{}

// Urgently has the writes that are made with ctx go before the others. It is for those that a clock depends on.
func Urgently(ctx context.Context) context.Context { return context.WithValue(ctx, urgentKey{}, true) }

// queue waits for the writer to do some work.
func (d *DB) queue(ctx context.Context, work func(context.Context) error) (err error) {
	write := d.Writer.Write
	if ctx.Value(urgentKey{}) != nil {
		write = d.Writer.WriteFirst
	}
	if caller, known := CallerOf(ctx); known {
		caller.Aside(func() { err = write(ctx, work) })
		return err
	}
	return write(ctx, work)
}
