package admission

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestAnAddressThatLoopsHasAShareOfACrowdsTimeAndAllOfAQuietSites(t *testing.T) {
	for _, test := range []struct{ others, least, most int }{{2, 990, 1000}, {20, 120, 250}} {
		synctest.Test(t, func(t *testing.T) {
			g := New(Limits{Slots: 2, AddressSlots: 1, Bytes: 1000, AddressBytes: 100, Wait: time.Hour, CrowdShare: 8})
			end := time.Now().Add(time.Second)
			ask := func(from int, takes time.Duration) (waited time.Duration) {
				pass, asked := enter(t, g, from, 1), time.Now()
				defer pass.Leave()
				if err := pass.Begin(t.Context()); err != nil {
					t.Error(err)
				}
				waited = time.Since(asked)
				time.Sleep(takes)
				return waited
			}
			var others sync.WaitGroup
			for i := range test.others {
				others.Go(func() {
					for ; time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
						if waited := ask(1+i, 10*time.Microsecond); waited > time.Millisecond {
							t.Errorf("a watcher waited %v", waited)
						}
					}
				})
			}
			looped := 0
			for ; time.Now().Before(end); looped++ {
				ask(0, time.Millisecond)
			}
			others.Wait()
			if looped < test.least || looped > test.most {
				t.Errorf("among %d others, an address had %d ms of a second", test.others, looped)
			}
		})
	}
}
