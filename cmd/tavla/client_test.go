package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/search"
)

// client is a program that plays over HTTP. It asks for gzip, as a browser does.
type client struct {
	*server
	name, cookie string
	transport    *http.Transport
}

var connections = &http.Transport{MaxIdleConnsPerHost: 128, DisableCompression: true}

func (s *server) visitor() client { return client{server: s, transport: connections} }

func (s *server) signUp(name string) client {
	c := s.visitor()
	c.name, c.cookie = name, sessionCookie(must(c.send("/signup", "password=correct+horse&username="+name)))
	return c
}

// sessionCookie is the session that a reply starts, as a request sends it back. It is empty if there is none.
func sessionCookie(response *http.Response) (session string) {
	for _, cookie := range response.Cookies() {
		if cookie.Name == "tavla_session" {
			session = cookie.Name + "=" + cookie.Value
		}
	}
	return session
}

func (s *server) signUpMany(count int) []client {
	players := make([]client, count)
	each(count, func(i int) { players[i] = s.signUp(fmt.Sprint("player", i)) })
	return players
}

// each does so many things, several at a time.
func each(count int, do func(int)) {
	var group errgroup.Group
	group.SetLimit(64)
	for i := range count {
		group.Go(func() error { do(i); return nil })
	}
	_ = group.Wait()
}

// request is a POST if it has a form.
func (c client) request(path, form string) *http.Request {
	r := must(http.NewRequest(http.MethodGet, c.url+path, nil))
	if form != "" {
		r = must(http.NewRequest(http.MethodPost, c.url+path, strings.NewReader(form)))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	r.Header.Set("Cookie", c.cookie)
	return r
}

// send reads the reply to its end, and keeps none of its body.
func (c client) send(path, form string) (*http.Response, error) {
	r := c.request(path, form)
	r.Header.Set("Accept-Encoding", "gzip")
	response, err := c.transport.RoundTrip(r)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return response, err
}

// ask must succeed, and returns where it leads.
func (c client) ask(path, form string) string {
	response := must(c.send(path, form))
	if response.StatusCode >= http.StatusBadRequest {
		panic(fmt.Sprint(path, " ", form, ": ", response.Status))
	}
	return response.Header.Get("Location")
}

func (c client) read(path, form string) (status int, body string) {
	response := must(c.transport.RoundTrip(c.request(path, form)))
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

// awaiting returns a function that reads an event stream up to a line.
func awaiting(stream io.Reader) func(line string) {
	lines := bufio.NewReaderSize(stream, 256)
	return func(line string) {
		for got := ""; got != line; {
			got = strings.TrimSpace(must(lines.ReadString('\n')))
		}
	}
}

// duel is a game that follows some turns, by default those of longGame.
type duel struct {
	players [2]client
	path    string
	ply     int
	turns   []engine.Turn
}

func newDuel(first, second client) *duel { return newDuelOn("days=3", first, second) }

func newDuelOn(terms string, first, second client) *duel {
	path := second.ask(first.ask("/challenges", terms+"&opponent="+second.name)+"/accept", "x=")
	first.ask(path+"/pick", "number=6")
	second.ask(path+"/pick", "number=5")
	return &duel{players: [2]client{first, second}, path: path, turns: longGame()}
}

// ring seats each player at two games, with each neighbour.
func ring(players []client) []*duel {
	games := make([]*duel, len(players))
	each(len(games), func(i int) { games[i] = newDuel(players[i], players[(i+1)%len(players)]) })
	return games
}

func (d *duel) mover() client { return d.players[d.ply%2] }

func (d *duel) form() string {
	return fmt.Sprint("ply=", d.ply, "&turn=", url.QueryEscape(d.turns[d.ply].String()))
}

func (d *duel) play(turns int) *duel {
	for range turns {
		d.mover().ask(d.path+"/turn", d.form())
		d.ply++
	}
	return d
}

type gameState struct {
	Position  string
	Turns     []string
	Reason    string
	Deadlines [2]time.Time
}

func (d *duel) state() (state gameState) {
	_, body := d.players[0].read("/api"+d.path, "")
	if err := json.Unmarshal([]byte(body), &state); err != nil {
		panic(body)
	}
	return state
}

// longGame is 900 random turns that do not end the game.
var longGame = sync.OnceValue(func() (turns []engine.Turn) {
	random, game := rand.New(rand.NewPCG(7, 7)), []engine.Position{engine.DefaultStart()}
	for len(turns) < 900 {
		p := game[len(turns)]
		legal := p.AppendTurns(nil)
		turn := legal[random.IntN(len(legal))]
		next := p.Play(turn)
		if min(next.Pips(), next.Flipped().Pips()) < 110 || engine.Classic.Ending(append(game, next)).Stop != 0 {
			back := max(0, len(turns)-1-random.IntN(1+random.IntN(30)))
			turns, game = turns[:back], game[:back+1]
		} else {
			turns, game = append(turns, turn), append(game, next)
		}
	}
	return turns
})

// drain reads a page that must be there, without gzip, and keeps none of it.
func (c client) drain(path string) {
	response := must(c.transport.RoundTrip(c.request(path, "")))
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		panic(path + ": " + response.Status)
	}
	must(io.Copy(io.Discard, response.Body))
}

// goodGame is a whole game under Tournament rules, as the computer's fourth level plays both sides.
var goodGame = sync.OnceValue(func() []engine.Turn {
	terms := game.Terms{Ruleset: engine.Tournament}
	line := game.Line{Game: terms.NewGame(game.Match{}).From(engine.DefaultStart(), game.Challenger)}
	player := bot.New(search.Config{Memory: 1 << 20}, rand.New(rand.NewPCG(1, 1))).For(line.Stakes())
	for !line.Over() {
		chosen := must(player.Choose(context.Background(), engine.DefaultStart().Positions(line.Turns), 4, time.Second))
		if err := line.Play(chosen.Turn.String()); err != nil {
			panic(err)
		}
	}
	return line.Turns
})

// errRefused means that the site answered with an error, as opposed to not answering.
var errRefused = errors.New("refused")

// fetch asks for JSON.
func fetch[T any](c client, path, form string) (value T, _ error) {
	request := c.request(path, form)
	request.Header.Set("Accept", "application/json")
	response, err := c.transport.RoundTrip(request)
	if err != nil {
		return value, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return value, err
	}
	if response.StatusCode != http.StatusOK {
		return value, fmt.Errorf("%w with %d: %s", errRefused, response.StatusCode, body)
	}
	return value, json.Unmarshal(body, &value)
}

// reply is a game as the API gives it.
type reply struct {
	ID, Status, Position, Winner string
	ToMove                       string `json:"to_move"`
	Rev, Ply                     int
	Turns                        []string
	Picks                        [][2]int
}

// next is any legal pick or turn.
func (g reply) next(random *rand.Rand) (action, form string) {
	if g.Status == "picking" {
		number := 1 + random.IntN(6)
		if len(g.Picks) > 0 {
			number = g.Picks[0][0]%6 + 1
		}
		return "/pick", fmt.Sprint("number=", number)
	}
	legal := must(engine.ParsePosition(g.Position)).AppendTurns(nil)
	return "/turn", fmt.Sprint("ply=", g.Ply, "&turn=", url.QueryEscape(legal[random.IntN(len(legal))].String()))
}
