package main

import (
	"bufio"
	"compress/gzip"
	"context"
	"io"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// sitter asks for what a player's page does in a live game.
type sitter struct {
	client
	game string
	seen atomic.Pointer[string]
	// told has the time of each event, and shown that at which the page had fetched what it meant.
	told, shown chan time.Time
}

var seenField = regexp.MustCompile(`id="seen" name="seen" value="([^"]*)"`)

func (p *sitter) fetch(path, form string) {
	r := p.request(path, form)
	r.Header.Set("HX-Request", "true")
	r.Header.Set("Accept-Encoding", "gzip")
	response := must(p.transport.RoundTrip(r))
	defer response.Body.Close()
	var body io.Reader = response.Body
	if response.StatusCode >= http.StatusBadRequest {
		panic(path + ": " + response.Status)
	} else if response.Header.Get("Content-Encoding") == "gzip" {
		body = must(gzip.NewReader(body))
	}
	if seen := seenField.FindSubmatch(must(io.ReadAll(body))); seen != nil {
		p.seen.Store(new(string(seen[1])))
	}
}

func (p *sitter) refresh() { p.fetch(p.game+"?seen="+url.QueryEscape(*p.seen.Load()), "") }

// sit follows a game until ctx is done.
func sit(ctx context.Context, all *sync.WaitGroup, c client, game string) *sitter {
	p := &sitter{client: c, game: game, told: make(chan time.Time, 64), shown: make(chan time.Time, 64)}
	p.fetch(game, "")
	stream := must(c.transport.RoundTrip(c.request("/events?watching="+path.Base(game), "").WithContext(ctx)))
	all.Go(func() {
		defer stream.Body.Close()
		for lines := bufio.NewScanner(stream.Body); lines.Scan(); {
			if strings.HasPrefix(lines.Text(), "data:") {
				p.told <- time.Now()
				p.refresh()
				p.shown <- time.Now()
				p.fetch("/counts", "")
			}
		}
	})
	return p
}

// firstAfter is how long after a moment the next time on a channel is, in milliseconds.
func firstAfter(start time.Time, times <-chan time.Time) float64 {
	for {
		if at := <-times; at.After(start) {
			return at.Sub(start).Seconds() * 1000
		}
	}
}

// BenchmarkLiveGames has 500 live games play a turn every five seconds for a minute, with every
// page following as a browser's does. Meanwhile, in 100 more, a flag falls.
func BenchmarkLiveGames(b *testing.B) {
	const games, flags, turns, pace = 500, 100, 12, 5 * time.Second
	s := startServer(b)
	players := s.signUpMany(2 * (games + flags))
	told, shown, late := make([]float64, games*turns), make([]float64, games*turns), make([]float64, flags)
	for b.Loop() {
		ctx, leave := context.WithCancel(b.Context())
		var pages, play sync.WaitGroup
		duels, sitters := make([]*duel, games), make([][2]*sitter, games)
		each(games, func(i int) {
			duels[i] = newDuelOn("rules=v2&clock=600+5", players[2*i], players[2*i+1])
			duels[i].turns = goodGame()
			duels[i].play(2 + i%20)
			sitters[i] = [2]*sitter{
				sit(ctx, &pages, players[2*i], duels[i].path), sit(ctx, &pages, players[2*i+1], duels[i].path),
			}
		})
		for i, g := range duels {
			play.Go(func() {
				<-time.After(pace * time.Duration(i) / games)
				beat := time.Tick(pace / 2)
				for turn := range turns {
					<-beat
					sitters[i][0].refresh()
					sitters[i][1].refresh()
					<-beat
					mover, other, start := sitters[i][g.ply%2], sitters[i][1-g.ply%2], time.Now()
					mover.fetch(g.path+"/turn", g.form())
					g.ply++
					told[i*turns+turn], shown[i*turns+turn] = firstAfter(start, other.told), firstAfter(start, other.shown)
				}
			})
		}
		for i := range flags {
			play.Go(func() {
				<-time.After(time.Duration(i) * 370 * time.Millisecond)
				g := newDuelOn("clock=15+0", players[2*(games+i)], players[2*(games+i)+1]).play(2)
				deadline := g.state().Deadlines[0]
				late[i] = firstAfter(deadline, sit(ctx, &pages, g.players[1], g.path).told)
				if reason := g.state().Reason; reason != "timeout" {
					b.Errorf("a game that was left ended by %q", reason)
				}
			})
		}
		play.Wait()
		leave()
		pages.Wait()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(told, 50), "told-p50-ms")
	b.ReportMetric(percentile(told, 99), "told-p99-ms")
	b.ReportMetric(percentile(shown, 99), "shown-p99-ms")
	b.ReportMetric(percentile(late, 100), "latest-flag-ms")
	b.ReportMetric(s.peakMegabytes(), "peak-MB")
}
