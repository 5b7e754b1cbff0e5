package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAClubsSeasonRunsFromItsLinkToItsWinner(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, baris, can := newPlayer(t, s, "ayse"), newPlayer(t, s, "baris"), newBrowser(t, s)
	reduceMotion(ayse, baris, can)
	ayse.visit("/")
	ayse.click("#tab-community", "#to-clubs")
	ayse.click("#to-clubs", "#new-club")
	ayse.click("#new-club", "#create")
	ayse.fill("#name", "Moda Tavla")
	ayse.click("#create", "section#invite")
	link := strings.TrimPrefix(ayse.text("#invite .copyable"), s.url)
	ayse.click("#new-tournament", "#setup")
	ayse.fill("#name", "Sezon")
	ayse.click("#create", "#join")
	ayse.click("#join", "#entry")

	baris.visit(link)
	can.visit(link)
	can.click("#join", "#username")
	can.signUp("can")
	can.click("#saved-code", "#tournaments")
	baris.click("#join", "#tournaments")
	for _, b := range []browser{baris, can} {
		b.click("#tournaments .item", "#progress")
		b.click("#join", "#entry")
	}
	ayse.says("#progress", "3 have joined")
	ayse.confirm("start", "#own-games")
	season := eval[string](ayse, "location.pathname")

	// The one who is not playing stays on the table, and sees each result arrive.
	for i, game := range []struct {
		winner, loser, third browser
		names                [2]string
	}{
		{can, baris, ayse, [2]string{"can", "baris"}},
		{ayse, baris, can, [2]string{"ayse", "baris"}},
		{can, ayse, baris, [2]string{"can", "ayse"}},
	} {
		for side, b := range []browser{game.winner, game.loser} {
			path := until[string](b, fmt.Sprintf(`[...document.querySelectorAll("#own-games a")]
		.find(a => a.querySelector("b").innerText == %q)?.pathname`, game.names[1-side]))
			b.click(`#results [href="`+path+`"]`, "#lock")
			b.says("#event", "Round")
		}
		game.loser.pick(3, `[data-standing="idle"]`)
		game.winner.await("#other-locked")
		game.winner.pick(5, `[data-standing="turn"]`)
		race([2]browser{game.winner, game.loser}, 2)
		game.loser.resign()
		until[bool](game.third, fmt.Sprintf(`document.querySelectorAll("#results a.won").length == %d || null`, i+1))
		for _, b := range []browser{game.winner, game.loser} {
			b.click(".result #event", "#results")
		}
	}
	baris.says("#winner", "can")
	baris.click("#club", "#table")
	baris.says("#table tbody tr", "can")
	baris.click("#table tbody a", `#won [href="`+season+`"]`)
}

func TestALiveKnockoutTakesItsPlayersToTheBoardAndBack(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, baris := newPlayer(t, s, "ayse"), s.signUp("baris")
	cup := baris.ask("/tournaments", "name=Kupa&format=knockout&clock=180+3")
	baris.ask(cup+"/join", "x=")
	ayse.visit(cup)
	ayse.click("#join", "#entry")
	baris.ask(cup+"/start", "x=")
	ayse.await("#lock")
	baris.ask(cup+"/leave", "x=")
	ayse.await(".bracket")
	ayse.says("#winner", "ayse")
}

// BenchmarkLargestTournaments reports the writes that make the most games, and the page of a Swiss of 256
// in its tenth round, each as a share of a second.
func BenchmarkLargestTournaments(b *testing.B) {
	s := startServer(b)
	players := s.signUpMany(256)
	enter := func(form string, size int) string {
		path := players[0].ask("/tournaments", "name=Kupa&days=3&"+form)
		each(size, func(i int) { players[i].ask(path+"/join", "x=") })
		return path
	}
	var league, rounds, pages []float64
	for b.Loop() {
		path := enter("format=round-robin&twice=on", 24)
		league = append(league, timed(func() { players[0].ask(path+"/start", "x=") }))
		path = enter("format=swiss&rounds=10", 256)
		players[0].ask(path+"/start", "x=")
		for range 9 {
			var state pairedRounds
			_, body := players[0].read("/api"+path, "")
			if err := json.Unmarshal([]byte(body), &state); err != nil {
				b.Fatal(err)
			}
			for _, p := range state.Rounds[len(state.Rounds)-1] {
				loser := players[slices.IndexFunc(players, func(c client) bool { return c.name == p.Players[0] })]
				rounds = append(rounds, timed(func() { loser.ask("/games/"+p.Games[0]+"/abort", "x=") }))
			}
		}
		for range 100 {
			pages = append(pages, timed(func() { players[0].ask(path, "") }))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(league, 100)/1000, "552-games/second")
	b.ReportMetric(percentile(rounds, 100)/1000, "next-round/second")
	b.ReportMetric(percentile(rounds, 50)/1000, "result/second")
	b.ReportMetric(percentile(pages, 50)/1000, "page/second")
}
