package pubsub

import (
	"runtime"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestACrowdIsWokenEvenlySeldomAndSoonEnough(t *testing.T) {
	t.Parallel()
	for _, size := range []int{1, 300, 5000} {
		synctest.Test(t, func(t *testing.T) {
			var hub Hub[string]
			var watching sync.WaitGroup
			start, heard := time.Now(), make([][]time.Duration, size)
			for i := range heard {
				woken, _ := hub.Watch("game")
				watching.Go(func() {
					for range woken {
						heard[i] = append(heard[i], time.Since(start))
					}
				})
			}
			player, _ := hub.Listen("game")
			var last time.Duration
			for range 60 {
				last = time.Since(start)
				hub.Wake("game")
				if len(player) != 1 {
					t.Error("the player was not woken at once")
				}
				<-player
				time.Sleep(77 * time.Millisecond)
			}
			time.Sleep(time.Minute)
			hub.Close()
			watching.Wait()

			together := map[time.Duration]int{}
			for i, times := range heard {
				if n := len(times); times[0] > longestSweep || times[n-1] < last || times[n-2] > last {
					t.Fatalf("watcher %d of %d heard at %v of news until %v", i, size, times, last)
				}
				for j, at := range times {
					if j > 0 && (at-times[j-1] < shortestPause || at-times[j-1] > longestSweep) {
						t.Fatalf("watcher %d of %d heard at %v", i, size, times)
					}
					if together[at]++; together[at] > 25 {
						t.Fatalf("%d of %d were woken together", together[at], size)
					}
				}
			}
		})
	}
}

func TestAWatchersOwnNewsComesAtOnceAndTheirCrowdGoesWithThem(t *testing.T) {
	t.Parallel()
	var hub Hub[string]
	woken, stop := hub.Watch("lobby", "ayse")
	hub.Wake("ayse")
	if len(woken) != 1 {
		t.Error("she was not woken at once")
	}
	stop()
	if len(hub.crowds)+len(hub.listeners) != 0 {
		t.Errorf("%v and %v are left", hub.crowds, hub.listeners)
	}
}

func TestHeldWatchersAreWokenAfterwardsAndPlayersAtOnce(t *testing.T) {
	var hub Hub[string]
	watcher, _ := hub.Watch("game")
	player, _ := hub.Listen("game")
	hub.HoldWatchers(func() {
		hub.Wake("game")
		for range 100 {
			runtime.Gosched()
		}
		if len(player) != 1 || len(watcher) != 0 {
			t.Errorf("%d players and %d watchers have been woken", len(player), len(watcher))
		}
	})
	<-watcher
}
