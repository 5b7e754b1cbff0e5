package drawn

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"golang.org/x/sync/singleflight"

	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

// Key is all that a shared value may depend on.
type Key[T comparable] struct {
	// Thing names what is watched, and the variant of it if there are several. It holds no pointer.
	Thing T
	// Revision must be read before the thing is, and must never come back to an earlier value.
	Revision string
	// Language is empty for a value that has no words.
	Language i18n.Language
}

// Shared makes one kind of value, once for each Key.
type Shared[T comparable, V any] struct {
	cache   *Cache
	build   func(context.Context, Key[T]) (value V, bytes int, err error)
	flights singleflight.Group
}

// slot is where the revisions of a thing replace each other.
type slot[T comparable] struct {
	kind     *singleflight.Group
	thing    T
	language i18n.Language
}

// patience bounds the making of a value, which no asker can cancel.
const patience = 30 * time.Second

// Values shares what build makes, which also says about how many bytes that takes. Nobody may change a shared value.
// The context that build is given has a ui.Frame with the key's language and nothing else.
func Values[T comparable, V any](
	cache *Cache, build func(context.Context, Key[T]) (value V, bytes int, err error),
) *Shared[T, V] {
	return &Shared[T, V]{cache: cache, build: build}
}

// Get is the value for a key. Those who ask while it is being made wait for it, each as long as their own context
// lasts. An error is not kept.
func (s *Shared[T, V]) Get(ctx context.Context, key Key[T]) (V, error) {
	if value, found := s.cache.find(s.slotOf(key), key.Revision); found {
		return value.(V), nil
	}
	var none V
	select {
	case made := <-s.flights.DoChan(fmt.Sprintf("%#v", key), func() (any, error) { return s.makeOnce(key) }):
		if made.Err != nil {
			return none, made.Err
		}
		return made.Val.(V), nil
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func (s *Shared[T, V]) slotOf(key Key[T]) slot[T] {
	return slot[T]{&s.flights, key.Thing, key.Language}
}

// makeOnce runs on a goroutine of its own, where a panic would end the process.
func (s *Shared[T, V]) makeOnce(key Key[T]) (_ any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	// Another flight may have landed since the asker looked.
	if value, found := s.cache.find(s.slotOf(key), key.Revision); found {
		return value, nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	value, size, err := s.build(ui.WithFrame(ctx, ui.Frame{Language: key.Language}), key)
	if err != nil {
		return nil, err
	}
	s.cache.keep(s.slotOf(key), entry{key.Revision, value, size})
	return value, nil
}
