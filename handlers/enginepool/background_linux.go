package enginepool

import (
	"runtime"
	"syscall"
)

// backgroundNice leaves a thread about a tenth of a core that another wants too.
const backgroundNice = 10

// inBackground does work on a thread that the kernel puts behind those that answer requests.
func inBackground(work func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		// A thread may not raise its priority again, so it stays locked, and ends with this goroutine.
		runtime.LockOSThread()
		thread := syscall.Gettid()
		// The kernel answers with 20 less the nice value. If either call is refused, the work is only less polite.
		if priority, err := syscall.Getpriority(syscall.PRIO_PROCESS, thread); err == nil {
			_ = syscall.Setpriority(syscall.PRIO_PROCESS, thread, 20-priority+backgroundNice)
		}
		work()
	}()
	<-done
}
