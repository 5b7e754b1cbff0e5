package main

import (
	"fmt"
	"net"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// listen opens an event stream, and returns a function that waits for a line.
func (c client) listen(tb testing.TB) (await func(line string)) {
	conn := must(net.Dial("tcp", strings.TrimPrefix(c.url, "http://")))
	tb.Cleanup(func() { conn.Close() })
	must(fmt.Fprintf(conn, "GET /events HTTP/1.1\r\nHost: tavla\r\nCookie: %s\r\n\r\n", c.cookie))
	await = awaiting(conn)
	await(": connected")
	return await
}

// peakMegabytes is the most memory that the server has had resident.
func (s *server) peakMegabytes() float64 {
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid)))
	return must(strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)) * 1024 / 1e6
}

// BenchmarkStreams holds 10,000 streams, ten for each player, and has 16 games at a time
// play a turn. A turn has arrived once every stream of the opponent's has told of it.
func BenchmarkStreams(b *testing.B) {
	const people, tabs, turns = 1000, 10, 4
	s := startServer(b)
	players := s.signUpMany(people)
	games, streams := make([]*duel, people/2), make([][tabs]func(string), people)
	each(len(games), func(i int) { games[i] = newDuel(players[2*i], players[2*i+1]) })
	each(people*tabs, func(i int) { streams[i/tabs][i%tabs] = players[i/tabs].listen(b) })
	hear := func(player int) {
		for _, await := range streams[player] {
			await("data: changed")
		}
	}
	times := make([]float64, turns*len(games))
	for b.Loop() {
		each(16, func(caller int) {
			for turn := range turns {
				for i := caller; i < len(games); i += 16 {
					mover := 2*i + games[i].ply%2
					times[turn*len(games)+i] = timed(func() { games[i].play(1); hear(mover ^ 1) })
					hear(mover)
				}
			}
		})
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(s.peakMegabytes(), "peak-MB")
	b.ReportMetric(percentile(times, 50), "p50-ms")
	b.ReportMetric(percentile(times, 99), "p99-ms")
}
