package main

import (
	"bufio"
	"bytes"
	"database/sql"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// asProgram makes the test binary act as tavla itself, so that tests run the
// real main, under the race detector when they are.
const asProgram = "TAVLA_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	status := m.Run()
	if sharedChromium.stop != nil {
		sharedChromium.stop()
	}
	os.Exit(status)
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
	flags    []string
	// out is what the server prints after its first line.
	out *bufio.Reader
	// log is whole once the server has stopped.
	log bytes.Buffer
}

// emptyDatabase is the file that "tavla init" makes. A copy of it saves each test from running the migrations.
var emptyDatabase = sync.OnceValue(func() []byte {
	dir := must(os.MkdirTemp("", "tavla"))
	defer os.RemoveAll(dir)
	must(program(dir, "init", "--db", defaultDatabase).Output())
	return must(os.ReadFile(filepath.Join(dir, defaultDatabase)))
})

// startServer starts a site with an empty database.
func startServer(t testing.TB, flags ...string) *server {
	t.Helper()
	dir := t.TempDir()
	must(0, os.WriteFile(filepath.Join(dir, defaultDatabase), emptyDatabase(), 0o600))
	return startServerIn(t, dir, flags...)
}

// startServerIn starts a site in a folder, where it makes its own database if there is none.
func startServerIn(t testing.TB, dir string, flags ...string) *server {
	t.Helper()
	s := &server{dir: dir, flags: flags}
	s.start(t, "127.0.0.1:0")
	t.Cleanup(func() {
		if s.cmd.ProcessState == nil {
			s.stop(t)
		}
	})
	return s
}

func (s *server) start(t testing.TB, address string) {
	t.Helper()
	s.launch(t, program(s.dir, append([]string{"serve", "--addr", address, "--no-rate-limit"}, s.flags...)...))
}

// launch runs a command that serves, and waits for it to say where.
func (s *server) launch(t testing.TB, cmd *exec.Cmd) {
	t.Helper()
	s.cmd = cmd
	s.cmd.Stderr = &s.log
	s.out = bufio.NewReader(must(s.cmd.StdoutPipe()))
	if err := s.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	line, err := s.out.ReadString('\n')
	if err != nil {
		t.Fatalf("the server did not start: %v\n%s", s.cmd.Wait(), &s.log)
	}
	greeting := strings.Fields(line)
	s.url = greeting[len(greeting)-1]
}

func (s *server) stop(t testing.TB) {
	t.Helper()
	if err := s.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Error(err)
	}
	if err := s.cmd.Wait(); err != nil {
		t.Errorf("the server stopped with %v:\n%s", err, &s.log)
	}
}

func (s *server) files() string {
	names := must(filepath.Glob(filepath.Join(s.dir, "*")))
	for i, name := range names {
		names[i] = filepath.Base(name)
	}
	return strings.Join(names, " ")
}

func (s *server) database() string { return filepath.Join(s.dir, "tavla.db") }

// edit runs SQL on the server's database, behind its back.
func (s *server) edit(statements string) {
	file := must(sql.Open("sqlite", s.database()))
	defer file.Close()
	must(file.Exec(statements))
}

// awaitListener waits until a program that is starting takes connections.
func awaitListener(t testing.TB, address string) {
	t.Helper()
	eventually(t, "an answer at "+address, func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
}

// eventually waits for another process to bring something about.
func eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for again, late := time.Tick(25*time.Millisecond), time.After(2*patience); !happened(); {
		select {
		case <-again:
		case <-late:
			t.Fatal("there was no sign of", what)
		}
	}
}

func (s *server) kill() {
	_ = s.cmd.Process.Kill()
	_ = s.cmd.Wait() // it was killed
}

func (s *server) running() bool { return s.cmd != nil && s.cmd.ProcessState == nil }

func (s *server) killIfRunning() {
	if s.running() {
		s.kill()
	}
}
