package main

import (
	"testing"

	"golang.org/x/sys/unix"
)

// fillDisk lets the server write to no file, until mend is called.
func (s *server) fillDisk(t *testing.T) (mend func()) {
	t.Helper()
	limit := func(bytes uint64) {
		size := &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}
		if err := unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, size, nil); err != nil {
			t.Fatal(err)
		}
	}
	limit(0)
	return func() { limit(unix.RLIM_INFINITY) }
}

func TestAFullDiskIsNamedAndTheTurnIsKept(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	g := newDuel(s.signUp("ayse"), s.signUp("baris"))
	refusedWhile(t, g, "disk is full", s.fillDisk(t))
}

func TestATurnStaysOnTheBoardWhileTheDiskIsFull(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, _, game := newGameOn(t, s)
	ayse.visit(game)
	mend, finger := s.fillDisk(t), tapping{ayse}
	finger.move(8, 3)
	finger.move(6, 3)
	finger.confirm()
	ayse.says("#toast", "disk is full")
	mend()
	ayse.await("#page:not(.tapped)")
	finger.confirm()
	ayse.await(`.game[data-ply="1"]`)
}
