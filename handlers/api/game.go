package api

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
)

type gameStatus string

const (
	picking  gameStatus = "picking"
	playing  gameStatus = "playing"
	finished gameStatus = "finished"
)

// Game is the reply that docs/http.md describes.
type Game struct {
	ID        game.ID       `json:"id"`
	Status    gameStatus    `json:"status"`
	Players   [2]string     `json:"players"`
	Picks     []game.Picks  `json:"picks"`
	Locked    []string      `json:"locked"`
	ToMove    *string       `json:"to_move"`
	Ply       int           `json:"ply"`
	Rev       int           `json:"rev"`
	Position  *string       `json:"position"`
	Turns     []string      `json:"turns"`
	Automatic []int         `json:"automatic"`
	Winner    *string       `json:"winner"`
	Reason    *game.Reason  `json:"reason"`
	Days      game.Days     `json:"days"`
	Rated     bool          `json:"rated"`
	Deadlines [2]*time.Time `json:"deadlines"`
	Rules     string        `json:"rules"`
	Quiet     *int          `json:"quiet"`
	Mars      bool          `json:"mars"`
	Match     *matchReply   `json:"match"`
	Clock     *clockReply   `json:"clock"`
	Bots      [2]bool       `json:"bots"`
	Odds      *oddsReply    `json:"odds"`
	Start     *setupReply   `json:"start"`
}

type clockReply struct {
	Base      int      `json:"base"`
	Increment int      `json:"increment"`
	Left      [2]int64 `json:"left_ms"`
	Running   *string  `json:"running"`
}

type matchReply struct {
	ID     game.ID     `json:"id"`
	Points game.Points `json:"points"`
	Score  game.Score  `json:"score"`
	Games  []game.ID   `json:"games"`
	Winner *string     `json:"winner"`
}

// Answer replies to a post with the game as it now stands.
func Answer(c echo.Context, s *web.Site, id game.ID) error {
	g, err := s.DB.Games.Game(c.Request().Context(), id, request.Player(c).ID, model.All)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, GameOf(g, s.Now()))
}

// positions lists the positions of a game so far, in the form that "tavla best" reads.
func (s *server) positions(c echo.Context) error {
	g, err := s.LoadWholeGame(c)
	if err != nil {
		return err
	}
	reply := []string{}
	if g.Started() {
		for _, p := range g.Opening().Positions(g.Turns) {
			reply = append(reply, p.String())
		}
	}
	return c.JSON(http.StatusOK, reply)
}

// GameOf describes a game. It says no more than the game's viewer may see.
func GameOf(g game.Snapshot, now time.Time) Game {
	reply := Game{
		ID: g.ID, Status: picking, Ply: g.Ply, Rev: g.Rev, Days: g.Days, Rated: g.Rated,
		Rules: g.Ruleset.String(), Mars: g.Mars(), Match: matchReplyFor(g), Clock: clockReplyFor(g, now),
		Automatic: append([]int{}, g.Automatic...), Odds: oddsReplyFor(g.Odds, g.Names),
		Picks: g.RoundsInOrder(), Locked: []string{}, Turns: make([]string, len(g.Turns)),
		Start: setupReplyFor(g.Terms, g.Names),
	}
	for i, seat := range g.Order() {
		reply.Players[i], reply.Bots[i] = g.Names[seat], g.Bots[seat]
		if g.Clocks[seat].Running() {
			reply.Deadlines[i] = new(g.Clocks[seat].Deadline.UTC())
		}
		if g.Locked[seat] {
			reply.Locked = append(reply.Locked, g.Names[seat])
		}
	}
	for i, turn := range g.Turns {
		reply.Turns[i] = turn.String()
	}
	if g.Started() {
		reply.Position = new(g.Position.String())
	}
	if g.Playing() {
		reply.Status, reply.ToMove = playing, &g.Names[g.ToMove()]
	}
	if g.Over() {
		reply.Status, reply.Reason = finished, &g.Reason
	}
	if g.HasWinner() {
		reply.Winner = &g.Names[g.Winner]
	}
	if quiet, begun := g.Quiet(); begun {
		reply.Quiet = &quiet
	}
	return reply
}

// matchReplyFor is nil for a single game.
func matchReplyFor(g game.Snapshot) *matchReply {
	if g.MatchID == "" {
		return nil
	}
	reply, latest := &matchReply{ID: g.MatchID, Points: g.Points}, g.Latest()
	reply.Score = latest.After().Score.For(g.First)
	for _, part := range g.MatchGames {
		reply.Games = append(reply.Games, part.ID)
	}
	if latest.Final() && latest.HasWinner() {
		reply.Winner = &g.Names[latest.Winner]
	}
	return reply
}

// clockReplyFor is nil unless the game is live.
func clockReplyFor(g game.Snapshot, now time.Time) *clockReply {
	if !g.IsLive() {
		return nil
	}
	reply := &clockReply{Base: g.Control.Base, Increment: g.Control.Increment}
	for i, seat := range g.Order() {
		reply.Left[i] = g.TimeLeft(seat, now).Milliseconds()
		if g.Ticks(seat) {
			reply.Running = &g.Names[seat]
		}
	}
	return reply
}
