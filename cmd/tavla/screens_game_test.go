package main

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"strings"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/paths"
)

// played makes a game of those turns, which Ali begins with 5 against 3.
func (c cast) played(terms string, turns []string) string {
	path := c.begin(terms)
	for ply, turn := range turns {
		[]client{c.ali, c.mustafa}[ply%2].post(path+"/turn", fmt.Sprint("ply=", ply, "&turn=", url.QueryEscape(turn)))
	}
	return path
}

// turnsIn reads a file that has a turn on each line.
func turnsIn(file string) []string {
	return strings.Split(strings.TrimSpace(string(must(os.ReadFile(file)))), "\n")
}

// stallingTurns is the shortest known game that stalls.
func stallingTurns() (shortest []string) {
	file := must(os.Open("../../handlers/play/testdata/v2-endings.jsonl.gz"))
	defer file.Close()
	for games := json.NewDecoder(must(gzip.NewReader(file))); games.More(); {
		var known struct {
			Reason string
			Turns  []string
		}
		must(0, games.Decode(&known))
		if known.Reason == "no-progress" && (shortest == nil || len(known.Turns) < len(shortest)) {
			shortest = known.Turns
		}
	}
	return shortest
}

// onOneDevice is the address of a Classic game of those turns, which Light begins with 5 against 3.
func onOneDevice(turns []string) string {
	var parsed []engine.Turn
	position := must(engine.Start(5, 3))
	for _, text := range turns {
		turn := must(position.ParseTurn(text))
		parsed, position = append(parsed, turn), position.Play(turn)
	}
	return paths.Local([]game.Picks{{5, 3}}, parsed)
}

// withComputer makes a guest's game against the computer, in which the guest is to move first.
func (c cast) withComputer() (guest client, path string) {
	guest, path = c.guest()
	guest.post(path+"/pick", "number=6") // The computer never picks it.
	return guest, path
}

// gameScreens has each state of a game's screen. Its live game comes last, so that the header calls Ali to it.
func (c cast) gameScreens() []screen {
	playing := c.underWay("days=3&rated=on")
	c.mustafa.post(playing+"/chat", "text=Merhaba")
	offered := c.underWay("days=3")
	c.mustafa.post(offered+"/offer-draw", "")
	over := c.resigned("days=3&rated=on&public=on")
	c.mustafa.post(over+"/rematch", "")
	match := c.resigned("rules=v2&points=5")
	stalling := stallingTurns()
	guest, computer := c.withComputer()
	beaten, lost := c.withComputer()
	beaten.post(lost+"/resign", "")
	oddsPick := c.seat("days=3&odds=2")
	c.ali.post(oddsPick+"/pick", "number=5")
	return []screen{
		{name: "pick", reader: c.ali, path: c.seat("days=3")},
		{name: "turn", reader: c.ali, path: playing},
		{name: "waiting", reader: c.mustafa, path: c.begin("days=3")},
		{name: "offer", reader: c.ali, path: offered},
		{name: "plan", reader: c.mustafa, path: playing + "/plan"},
		{name: "watching", reader: c.stranger, path: playing},
		{name: "over", reader: c.ali, path: over},
		{name: "computer", reader: guest, path: computer},
		{name: "computer-over", reader: beaten, path: lost},
		{name: "match", reader: c.stranger, path: match},
		{name: "local-pick", reader: c.stranger, path: "/local"},
		{name: "local-stalled", reader: c.stranger, path: onOneDevice(stalling)},
		{name: "odds-pick", reader: c.mustafa, path: oddsPick},
		{name: "odds-turn", reader: c.ali, path: c.begin("days=3&odds=4&public=on")},
		{name: "live", reader: c.ali, path: c.underWay("clock=3600+0&public=on&rules=v2&points=5")},
	}
}

func TestScreensOfGames(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	record := screen{name: "record", reader: c.stranger, path: c.underWay("days=3") + "/record?view=on"}
	checkScreens(t, c.server, append(c.gameScreens(), record)...)
}
