package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// asProgram makes the test binary act as tavla itself, so that tests run the
// real main, under the race detector when they are.
const asProgram = "TAVLA_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func program(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command(must(os.Executable()), args...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), asProgram+"=1"), os.Stderr
	return cmd
}

// server is "tavla serve" running in a folder that holds nothing else.
type server struct {
	cmd      *exec.Cmd
	dir, url string
}

func startServer(t *testing.T) *server {
	t.Helper()
	s := &server{dir: t.TempDir()}
	s.start(t, "127.0.0.1:0")
	t.Cleanup(func() {
		if s.cmd.ProcessState == nil {
			s.stop(t)
		}
	})
	return s
}

func (s *server) start(t *testing.T, address string) {
	t.Helper()
	s.cmd = program(s.dir, "serve", "--addr", address, "--no-rate-limit")
	out := bufio.NewReader(must(s.cmd.StdoutPipe()))
	if err := s.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	greeting := strings.Fields(must(out.ReadString('\n')))
	s.url = greeting[len(greeting)-1]
}

func (s *server) stop(t *testing.T) {
	t.Helper()
	if err := s.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Error(err)
	}
	if err := s.cmd.Wait(); err != nil {
		t.Errorf("the server stopped with %v", err)
	}
}

func (s *server) files() string {
	names := must(filepath.Glob(filepath.Join(s.dir, "*")))
	for i, name := range names {
		names[i] = filepath.Base(name)
	}
	return strings.Join(names, " ")
}
