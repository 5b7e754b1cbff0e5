package api

import (
	"context"
	"encoding/json"
	"io"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/tournament"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
)

type tournamentReply struct {
	ID         model.TournamentID    `json:"id"`
	Name       string                `json:"name"`
	Format     tournament.Format     `json:"format"`
	Status     model.TournamentStage `json:"status"`
	Cancelled  bool                  `json:"cancelled"`
	Bots       bool                  `json:"bots"`
	Odds       bool                  `json:"odds"`
	Late       bool                  `json:"late"`
	ThirdPlace bool                  `json:"third_place"`
	MinRating  int                   `json:"min_rating"`
	MaxRating  int                   `json:"max_rating"`
	Break      int                   `json:"break"`
	Paused     bool                  `json:"paused"`
	Starts     *time.Time            `json:"starts"`
	Repeat     model.Repeat          `json:"repeat"`
	Next       *model.TournamentID   `json:"next"`
	Winners    []account.Name        `json:"winners"`
	Rounds     [][]pairingReply      `json:"rounds"`
	Standings  []standingReply       `json:"standings"`
}

type pairingReply struct {
	Players  [2]*account.Name `json:"players"`
	Games    []game.ID        `json:"games"`
	Winner   *account.Name    `json:"winner"`
	Finished bool             `json:"finished"`
	Forfeit  bool             `json:"forfeit"`
	Replayed bool             `json:"replayed"`
}

type standingReply struct {
	Player    account.Name `json:"player"`
	Rank      int          `json:"rank"`
	Points    float64      `json:"points"`
	Left      bool         `json:"left"`
	Annulled  bool         `json:"annulled"`
	CheckedIn bool         `json:"checked_in"`
	LeftOut   bool         `json:"left_out"`
	Latecomer bool         `json:"latecomer"`
}

// tournament answers with what has been written once for the tournament's revision.
func (s *server) tournament() echo.HandlerFunc {
	replies := drawn.Pieces(s.Drawn, func(ctx context.Context, key drawn.Key[model.TournamentID], w io.Writer) error {
		t, err := s.Crosstable(ctx, key.Thing, key.Revision)
		if err != nil {
			return err
		}
		return json.NewEncoder(w).Encode(tournamentOf(t))
	})
	return func(c echo.Context) error {
		viewer, err := s.TournamentViewer(c)
		if err != nil {
			return err
		}
		key := drawn.Key[model.TournamentID]{Thing: request.TournamentID(c), Revision: viewer.Revision}
		reply, err := replies.Get(c.Request().Context(), key)
		if err != nil {
			return err
		}
		return web.SendPiece(c, echo.MIMEApplicationJSON, reply)
	}
}

func tournamentOf(t model.Crosstable) tournamentReply {
	reply := tournamentReply{
		ID: t.ID, Name: t.Name, Format: t.Format, Status: t.Stage, Bots: t.Bots, Odds: t.AtOdds,
		Late: t.Late, ThirdPlace: t.ThirdPlace, MinRating: t.Band.Min, MaxRating: t.Band.Max,
		Break: int(t.Break / time.Second), Paused: t.Paused, Repeat: t.Repeat,
		Winners: []account.Name{}, Rounds: make([][]pairingReply, len(t.Games)), Standings: []standingReply{},
	}
	if !t.Starts.IsZero() {
		reply.Starts = new(t.Starts.UTC())
	}
	if t.Sequel != "" {
		reply.Next = &t.Sequel
	}
	if t.Stage == model.Cancelled {
		reply.Status, reply.Cancelled = model.Finished, true
	}
	name := func(seed tournament.Seed) *account.Name {
		if seed == tournament.Nobody {
			return nil
		}
		return &t.Entrants[seed].Name
	}
	for i, round := range t.Play.Rounds {
		reply.Rounds[i] = []pairingReply{}
		for board, p := range round {
			if p.Players[0] != tournament.Nobody {
				reply.Rounds[i] = append(reply.Rounds[i], pairingReply{
					Players:  [2]*account.Name{name(p.Players[0]), name(p.Players[1])},
					Games:    append([]game.ID{}, t.Games[i][board]...),
					Winner:   name(p.Winner()),
					Finished: p.Result != tournament.Pending || reply.Cancelled, Forfeit: p.Forfeit, Replayed: p.Replayed,
				})
			}
		}
	}
	for _, row := range t.Standings {
		p := t.Entrants[row.Seed]
		reply.Standings = append(reply.Standings, standingReply{
			Player: p.Name, Rank: row.Rank, Points: row.Points, Left: p.Entry != model.Entered, Annulled: p.Annulled,
			CheckedIn: p.Here, LeftOut: t.LeftOut(row.Seed), Latecomer: p.Latecomer,
		})
	}
	for _, seed := range t.Winners {
		reply.Winners = append(reply.Winners, t.Entrants[seed].Name)
	}
	return reply
}
