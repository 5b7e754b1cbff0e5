package enginepool

import (
	"runtime"
	"syscall"
	"testing"
)

func TestBackgroundWorkLowersOnlyItsOwnThread(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	nice := func() int {
		priority, err := syscall.Getpriority(syscall.PRIO_PROCESS, syscall.Gettid())
		if err != nil {
			t.Error(err)
		}
		return 20 - priority
	}
	before, during := nice(), 0
	for range 20 {
		inBackground(func() { during = nice() })
	}
	if during != min(19, before+backgroundNice) || nice() != before {
		t.Errorf("the nice value is %d before, %d in the background and %d after", before, during, nice())
	}
}
