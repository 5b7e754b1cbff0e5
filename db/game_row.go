package db

import (
	"context"
	"fmt"
	"strings"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// storedGame is a game's rows with its match decoded. It holds the secret
// picks and orders, and so never leaves this package.
type storedGame struct {
	query.Game
	seats [2]query.NamedSeat
	match match.Match
}

// gameRow is what each query for whole games gives.
type gameRow interface {
	query.GameRow | query.SeriesGamesRow | query.OpenGamesRow | query.FinishedGamesRow
}

func loadGame(ctx context.Context, q *query.Queries, id match.ID) (storedGame, error) {
	row, err := q.Game(ctx, id)
	if err != nil {
		return storedGame{}, orMissing(err, ErrNotFound)
	}
	return decodeGame(row)
}

// loadSeat loads a game that the player must be playing.
func loadSeat(ctx context.Context, q *query.Queries, id match.ID, player account.ID) (storedGame, match.Seat, error) {
	g, err := loadGame(ctx, q, id)
	if err == nil && g.seatOf(player) == match.Spectator {
		err = match.ErrNotPlayer
	}
	return g, g.seatOf(player), err
}

func decodeGame[R gameRow](given R) (g storedGame, err error) {
	row := query.GameRow(given)
	g = storedGame{Game: row.Game, seats: [2]query.NamedSeat{row.NamedSeat, row.NamedSeat_2}}
	m := &g.match
	m.State = match.State{
		Rules: g.Rules, Terms: match.Terms{Days: g.Days, Rated: g.Rated, Ruleset: rulesetOf(g.Rules), Points: g.Points},
		Before: match.Series{Games: g.GamesBefore, Score: match.Score{g.ChallengerScore, g.AccepterScore}},
		Rev:    g.Rev, Rounds: decodePicks(g.Picks), First: g.FirstSeat, Ply: g.Ply, LastOff: g.LastOff, Repeated: g.Repeated,
		Reason: g.Reason, Winner: g.WinnerSeat, Conceded: g.Conceded,
	}
	if secrets := decodePicks(g.Secret + g.AfterTie); len(secrets) == 2 {
		m.Secret, m.AfterTie = secrets[0], secrets[1]
	}
	for seat, s := range g.seats {
		m.Clocks[seat] = match.Clock{Deadline: timeOf(s.Deadline), Away: timeOf(s.AwayUntil)}
		m.Offers[seat][match.Draw] = match.Offer{Open: s.DrawOpen, Next: s.NextDraw}
		m.Offers[seat][match.Takeback] = match.Offer{Open: s.TakebackOpen, Next: s.NextTakeback}
		m.Orders[seat].Passing = s.Passing
		for plan := range strings.FieldsSeq(s.Plans) {
			m.Orders[seat].Plans = append(m.Orders[seat].Plans, match.Packed(plan))
		}
	}
	if g.Position != "" {
		m.Position, err = g.readPosition(g.Position)
	}
	return g, err
}

func decodeGames[R gameRow](rows []R, err error) ([]storedGame, error) {
	games := make([]storedGame, len(rows))
	for i := 0; err == nil && i < len(rows); i++ {
		games[i], err = decodeGame(rows[i])
	}
	return games, err
}

func (g storedGame) readPosition(text string) (engine.Position, error) {
	p, err := engine.ParsePosition(text)
	return p, g.damaged(err)
}

func (g storedGame) damaged(cause error) error {
	if cause == nil {
		return nil
	}
	return damaged(fmt.Sprint("game ", g.ID), cause)
}

func decodePicks(digits string) []match.Picks {
	var rounds []match.Picks
	for ; len(digits) >= 2; digits = digits[2:] {
		rounds = append(rounds, match.Picks{engine.Number(digits[0] - '0'), engine.Number(digits[1] - '0')})
	}
	return rounds
}

// gameRow is what is stored of a match that has changed now.
func (g storedGame) gameRow(m match.Match, now int64) query.SaveGameParams {
	row := query.SaveGameParams{
		ID: g.ID, Rev: m.Rev, Picks: match.Digits(m.Rounds...), Secret: match.Digits(m.Secret), AfterTie: match.Digits(m.AfterTie),
		FirstSeat: m.First, Ply: m.Ply, LastOff: m.LastOff, Repeated: m.Repeated, Reason: m.Reason, WinnerSeat: m.Winner, Conceded: m.Conceded, UpdatedAt: now,
	}
	if m.Started() {
		row.Position = m.Position.String()
	}
	return row
}

// seatRow is what is stored of one seat of a match.
func (t *tx) seatRow(g storedGame, m match.Match, seat match.Seat) query.SaveSeatParams {
	clock, draw, takeback := m.Clocks[seat], m.Offers[seat][match.Draw], m.Offers[seat][match.Takeback]
	row := query.SaveSeatParams{
		GameID: g.ID, Seat: seat, Standing: m.SeenBy(seat).Standing(), Deadline: millisOf(clock.Deadline),
		DrawOpen: draw.Open, NextDraw: draw.Next, TakebackOpen: takeback.Open, NextTakeback: takeback.Next,
		Passing: m.Orders[seat].Passing, RemindAt: g.seats[seat].RemindAt,
	}
	if row.Deadline != g.seats[seat].Deadline {
		if row.RemindAt = millisOf(m.Reminder(seat)); row.RemindAt <= t.now {
			row.RemindAt = 0 // it has been sent
		}
	}
	for _, plan := range m.Orders[seat].Plans {
		row.Plans += string(plan) + " "
	}
	return row
}

func (g storedGame) player(seat match.Seat) account.ID { return g.seats[seat].PlayerID }

func (g storedGame) seatOf(player account.ID) match.Seat {
	for _, seat := range match.Seats() {
		if g.player(seat) == player {
			return seat
		}
	}
	return match.Spectator
}

func (g storedGame) seenBy(viewer account.ID, now time.Time) match.Game {
	game := match.Game{View: g.match.SeenBy(g.seatOf(viewer)), ID: g.PublicID, SeriesID: g.SeriesID, Begun: timeOf(g.CreatedAt), Changed: timeOf(g.UpdatedAt)}
	for seat, s := range g.seats {
		game.Names[seat], game.Gains[seat] = string(s.Name), s.Gain
		game.Ratings[seat] = ratingOf(s.Rating, s.Deviation, s.Volatility, s.RatedAt, now)
	}
	return game
}
