package think

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	"zarsiztavla/engine/coach"
)

func TestSpareWorkGoesLastAndIsToldToMakeWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		thread, release := New(nil), make(chan struct{})
		var order []string
		did := func(what string) error {
			order = append(order, what)
			return nil
		}
		for _, start := range []func() error{
			func() error {
				return thread.Spare(t.Context(), func(_ *coach.Coach, wanted func() bool) error {
					if <-release; wanted() {
						return did("told")
					}
					return nil
				})
			},
			func() error {
				return thread.Spare(t.Context(), func(*coach.Coach, func() bool) error { return did("review") })
			},
			func() error { return thread.Ask(t.Context(), func(*coach.Coach) error { return did("hint") }) },
			func() error { return thread.Play(t.Context(), func() error { return did("turn") }) },
		} {
			go func() { _ = start() }()
			synctest.Wait()
		}
		close(release)
		if synctest.Wait(); !slices.Equal(order, []string{"told", "turn", "hint", "review"}) {
			t.Errorf("the order was %v", order)
		}
	})
}

func TestAQuestionPastTheLimitIsRefusedAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		thread, release := New(nil), make(chan error)
		wait := func(*coach.Coach) error { return <-release }
		for range maxQuestions {
			go func() { _ = thread.Ask(t.Context(), wait) }()
		}
		synctest.Wait()
		refusal := thread.Ask(t.Context(), wait)
		close(release)
		if synctest.Wait(); !errors.Is(refusal, ErrBusy) || thread.Ask(t.Context(), wait) != nil {
			t.Errorf("the refusal was %v", refusal)
		}
	})
}
