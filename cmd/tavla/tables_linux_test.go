package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// processorMillis is the processor time that the server has used.
func (s *server) processorMillis() float64 { return processorMillis(s.cmd.Process.Pid) }

func processorMillis(process int) float64 {
	const millisPerTick = 10
	fields := strings.Fields(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", process)))))
	return float64(must(strconv.Atoi(fields[13]))+must(strconv.Atoi(fields[14]))) * millisPerTick
}

// costOf is the server's processor time for doing something once, in milliseconds.
func (s *server) costOf(times int, do func(int)) float64 {
	before := s.processorMillis()
	for i := range times {
		do(i)
	}
	return (s.processorMillis() - before) / float64(times)
}

// refresh fetches a page's news as its script does.
func (c client) refresh(path string) {
	r := c.request(path, "")
	r.Header.Set("HX-Request", "true")
	r.Header.Set("Accept-Encoding", "gzip")
	response := must(c.transport.RoundTrip(r))
	must(io.Copy(io.Discard, response.Body))
	response.Body.Close()
}

// BenchmarkSharedTable reports what a Swiss of 256 in its sixth round costs the server, in requests for /healthz.
func BenchmarkSharedTable(b *testing.B) {
	s := startServer(b)
	players, visitor := s.signUpMany(256), s.visitor()
	path := players[0].ask("/tournaments", "name=Kupa&days=3&format=swiss&rounds=8")
	each(len(players), func(i int) { players[i].ask(path+"/join", "x=") })
	players[0].ask(path+"/start", "x=")
	// round returns a function that decides one board of the latest round.
	round := func() func(board int) {
		var state struct {
			Rounds [][]struct{ Players, Games []string }
		}
		_, body := visitor.read("/api"+path, "")
		if err := json.Unmarshal([]byte(body), &state); err != nil {
			b.Fatal(err)
		}
		return func(board int) {
			p := state.Rounds[len(state.Rounds)-1][board]
			loser := slices.IndexFunc(players, func(c client) bool { return c.name == p.Players[0] })
			players[loser].ask("/games/"+p.Games[0]+"/abort", "x=")
		}
	}
	for b.Loop() {
		costs := map[string]float64{}
		for range 5 {
			decide := round()
			costs["result"] += s.costOf(127, decide) / 5
			costs["next-round"] += s.costOf(1, func(int) { decide(127) }) / 5
		}
		decide := round()
		costs["first-look"] = s.costOf(40, func(board int) { decide(board); visitor.refresh(path) }) - costs["result"]
		_, page := visitor.read(path, "")
		seen := regexp.MustCompile(`id="seen" name="seen" value="([^"]+)"`).FindStringSubmatch(page)[1]
		for name, ask := range map[string]func(int){
			"no-news":       func(int) { visitor.refresh(path + "?seen=" + seen) },
			"news":          func(int) { visitor.refresh(path + "?seen=" + seen + "old") },
			"entrants-news": func(i int) { players[i%256].refresh(path) },
			"whole":         func(int) { visitor.ask(path+"?show=all", "") },
			"api":           func(int) { visitor.ask("/api"+path, "") },
		} {
			costs[name] = s.costOf(500, ask)
		}
		health := s.costOf(3000, func(int) { visitor.ask("/healthz", "") })
		b.ReportMetric(health, "healthz-ms")
		for name, cost := range costs {
			b.ReportMetric(cost/health, name+"/healthz")
		}
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkWatchersStreams reports the memory that each of 5,000 streams of one game takes, with its connection.
func BenchmarkWatchersStreams(b *testing.B) {
	b.Run("HTTP1", func(b *testing.B) {
		holdStreams(b, func(*server) *http.Transport { return connections })
	})
	b.Run("HTTP2", func(b *testing.B) {
		holdStreams(b, func(s *server) *http.Transport { return s.restartWithHTTPS(b) })
	})
}

func holdStreams(b *testing.B, transportFor func(*server) *http.Transport) {
	const watchers = 5000
	s := startServer(b)
	g := newDuel(s.signUp("ayse"), s.signUp("baris"))
	transport := transportFor(s)
	g.players[0].transport = transport
	before, streams := s.peakMegabytes(), make([]func(string), watchers)
	each(watchers, func(i int) {
		stream := must(transport.Clone().RoundTrip(s.visitor().request(g.path+"/events", "")))
		b.Cleanup(func() { stream.Body.Close() })
		streams[i] = awaiting(stream.Body)
		streams[i](": connected")
	})
	for b.Loop() {
		b.ReportMetric(timed(func() {
			g.play(1)
			for _, await := range streams {
				await("data: changed")
			}
		}), "last-told-ms")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(s.peakMegabytes(), "peak-MB")
	b.ReportMetric((s.peakMegabytes()-before)*1000/watchers, "kB/stream")
}
