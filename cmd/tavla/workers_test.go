package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"net"
	"os/exec"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"
)

func startNATS(t testing.TB, flags ...string) (url string, process *exec.Cmd) {
	t.Helper()
	address := freeAddress()
	host, port, _ := net.SplitHostPort(address)
	binary := installed(t, "NATS", "nats-server")
	process = exec.CommandContext(t.Context(), binary, append(flags, "--addr", host, "--port", port)...)
	must(0, process.Start())
	t.Cleanup(func() { _ = process.Wait() })
	awaitListener(t, address)
	return "nats://" + address, process
}

// startWorker has one thread. Each call of logs waits for another line with that text.
func startWorker(t testing.TB, url string, flags ...string) (process *exec.Cmd, logs func(string)) {
	t.Helper()
	process = program(t.TempDir(), append([]string{"work", "--nats", url, "--threads", "1"}, flags...)...)
	process.Stderr = nil
	log := bufio.NewScanner(must(process.StderrPipe()))
	must(0, process.Start())
	t.Cleanup(func() { _, _ = process.Process.Kill(), process.Wait() })
	return process, func(text string) {
		for log.Scan() {
			if strings.Contains(log.Text(), text) {
				return
			}
		}
		t.Fatal("the worker never logged", text)
	}
}

// staffed is a site that says how many threads its workers have.
type staffed struct {
	*server
	metrics client
}

func startStaffed(t testing.TB, url string) staffed {
	t.Helper()
	address := freeAddress()
	return staffed{startServer(t, "--nats", url, "--metrics-addr", address), (&server{url: "http://" + address}).visitor()}
}

func (s staffed) await(t testing.TB, metric string, value int) {
	t.Helper()
	eventually(t, fmt.Sprint(metric, value), func() bool {
		_, text := s.metrics.read("/metrics", "")
		return strings.Contains(text, fmt.Sprintf("\n%s %d\n", metric, value))
	})
}

func TestAWorkerThatIsKilledInMidJobCostsOnlyARetry(t *testing.T) {
	t.Parallel()
	url, nats := startNATS(t)
	s := startStaffed(t, url)
	ayse := s.signUp("ayse")
	options := func(position string) string {
		_, page := ayse.read("/analysis/"+position, "")
		_, list, found := strings.Cut(page, `id="options"`)
		if !found {
			t.Fatal("there is no analysis of", position)
		}
		return strings.Join(regexp.MustCompile(`<b>[^<]*|meter value="[^"]*`).FindAllString(list, 10), "")
	}
	alone := options("XtsGADC2bQMAOA:61")

	s.stop(t) // and with it goes what it remembers of that analysis
	s.start(t, "127.0.0.1:0")
	worker, logs := startWorker(t, url, "--log-level", "debug")
	s.await(t, "tavla_worker_threads", 1)
	same(t, "a worker's analysis", options("XtsGADC2bQMAOA:61"), alone)

	game := path.Base(ayse.ask("/challenges", "bot=5"))
	state := must(fetch[reply](ayse, "/api/games/"+game, ""))
	for random := rand.New(rand.NewPCG(1, 1)); state.ToMove != "computer-5"; {
		action, form := state.next(random)
		state = must(fetch[reply](ayse, "/games/"+game+action, form))
	}
	logs(`"thinking"`)
	logs(`"thinking"`)
	must(0, worker.Process.Kill())
	s.await(t, `tavla_jobs{kind="computer"}`, 0)
	same(t, "turns", fmt.Sprint(must(fetch[reply](ayse, "/api/games/"+game, "")).Ply), fmt.Sprint(state.Ply+1))

	must(0, nats.Process.Kill())
	options("92weAAC7XQLAAQ:13")
	s.stop(t)
	mentions(t, s.log.String(), "a worker failed")
}

func TestAWorkerNamesAWrongPassword(t *testing.T) {
	t.Parallel()
	url, _ := startNATS(t, "--user", "tavla", "--pass", "secret")
	_, logs := startWorker(t, strings.Replace(url, "//", "//tavla:wrong@", 1))
	logs("Authorization Violation")
}

// BenchmarkWorkers reviews games of 100 turns with one worker of one thread, and then with two.
func BenchmarkWorkers(b *testing.B) {
	url, _ := startNATS(b)
	s := startStaffed(b, url)
	players := s.signUpMany(2)
	aMinute := func(workers int) float64 {
		startWorker(b, url)
		s.await(b, "tavla_worker_threads", workers)
		games := make([]*duel, 4)
		for i := range games {
			games[i] = newDuel(players[0], players[1])
			games[i].turns = goodGame()
			games[i].play(min(100, len(goodGame())-1))
		}
		return 60_000 * float64(len(games)) / timed(func() {
			for _, g := range games {
				g.mover().ask(g.path+"/resign", "x=")
			}
			s.awaitReviews()
		})
	}
	for b.Loop() {
		one, two := aMinute(1), aMinute(2)
		b.ReportMetric(one, "one-worker/min")
		b.ReportMetric(two, "two-workers/min")
		b.ReportMetric(two/one, "times")
	}
}

// awaitReviews asks seldom, so as to take little from the workers.
func (s staffed) awaitReviews() {
	for range time.Tick(200 * time.Millisecond) {
		if _, text := s.metrics.read("/metrics", ""); strings.Contains(text, `tavla_jobs{kind="review"} 0`) {
			return
		}
	}
}
