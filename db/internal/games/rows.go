package games

import (
	"strings"
	"time"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

// gameRow is what each query for whole games gives.
type gameRow interface {
	query.GameByIDRow | query.MatchGamesRow | query.OpenGamesRow | query.FinishedGamesRow | query.GamesToWatchRow | query.PublicGamesOfRow
}

func decodeGame[R gameRow](given R) (g Stored, err error) {
	row := query.GameByIDRow(given)
	g = Stored{GameColumns: row.GameColumns, seats: [2]query.NamedSeat{row.NamedSeat, row.NamedSeat_2}}
	m := &g.Game
	m.State = game.State{
		Rules: g.Rules, Terms: game.Terms{
			Days: g.Days, Rated: g.Rated, Ruleset: store.RulesetOf(g.Rules), Points: g.Points,
			Control: game.TimeControl{Base: g.Base, Increment: g.Increment}, Public: g.Public, Binding: g.EventID != "",
		},
		Before: game.Match{Games: g.GamesBefore, Score: game.Score{g.ChallengerScore, g.AccepterScore}},
		Rev:    g.Rev, Rounds: decodePicks(g.Picks), First: g.FirstSeat, Ply: g.Ply, LastOff: g.LastOff, Farthest: g.Farthest, Repeated: g.Repeated,
		Reason: g.Reason, Winner: g.WinnerSeat, Conceded: g.Conceded, Ousted: g.Ousted, Absent: game.SeatSet(g.Absent),
		AbortedBy: game.SeatSet(g.AbortedBy),
	}
	if secrets := decodePicks(g.Secret + g.AfterTie); len(secrets) == 2 {
		m.Secret, m.AfterTie = secrets[0], secrets[1]
	}
	for seat, s := range g.seats {
		m.Clocks[seat] = game.Clock{Deadline: store.TimeOf(s.Deadline), Bank: time.Duration(s.Bank) * time.Millisecond}
		if !m.IsLive() {
			m.Clocks[seat].Away = store.TimeOf(s.AwayUntil)
		}
		m.Offers[seat][game.Draw] = game.Offer{Open: s.DrawOpen, Next: s.NextDraw}
		m.Offers[seat][game.Takeback] = game.Offer{Open: s.TakebackOpen, Next: s.NextTakeback}
		m.Orders[seat].Passing = s.Passing
		for plan := range strings.FieldsSeq(s.Plans) {
			m.Orders[seat].Plans = append(m.Orders[seat].Plans, game.Packed(plan))
		}
	}
	if g.Position != "" {
		m.Position, err = g.readPosition(g.Position)
	}
	return g, err
}

func decodeGames[R gameRow](rows []R, err error) ([]Stored, error) {
	games := make([]Stored, len(rows))
	for i := 0; err == nil && i < len(rows); i++ {
		games[i], err = decodeGame(rows[i])
	}
	return games, err
}

func decodePicks(digits string) []game.Picks {
	var rounds []game.Picks
	for ; len(digits) >= 2; digits = digits[2:] {
		rounds = append(rounds, game.Picks{engine.Number(digits[0] - '0'), engine.Number(digits[1] - '0')})
	}
	return rounds
}

// gameRow is what is stored of a match that has changed now.
func (g Stored) gameRow(m game.Game, now int64) query.SaveGameParams {
	row := query.SaveGameParams{
		ID: g.ID, Rev: m.Rev, Picks: game.Digits(m.Rounds...), Secret: game.Digits(m.Secret), AfterTie: game.Digits(m.AfterTie),
		FirstSeat: m.First, Ply: m.Ply, LastOff: m.LastOff, Farthest: m.Farthest, Repeated: m.Repeated, Reason: m.Reason, WinnerSeat: m.Winner, Conceded: m.Conceded, UpdatedAt: now,
		Absent: int64(m.Absent), AbortedBy: int64(m.AbortedBy), Ousted: m.Ousted,
	}
	if m.Started() {
		row.Position = m.Position.String()
	}
	return row
}

// seatRow is what is stored of one seat of a match.
func seatRow(t *store.Tx, g Stored, m game.Game, seat game.Seat) query.SaveSeatParams {
	clock, draw, takeback := m.Clocks[seat], m.Offers[seat][game.Draw], m.Offers[seat][game.Takeback]
	row := query.SaveSeatParams{
		GameID: g.ID, Seat: seat, Standing: m.SeenBy(seat).Standing(), Deadline: store.MillisOf(clock.Deadline), Bank: clock.Bank.Milliseconds(),
		DrawOpen: draw.Open, NextDraw: draw.Next, TakebackOpen: takeback.Open, NextTakeback: takeback.Next,
		Passing: m.Orders[seat].Passing, RemindAt: g.seats[seat].RemindAt,
	}
	if row.Deadline != g.seats[seat].Deadline {
		row.RemindAt = store.MillisOf(m.Reminder(seat))
		if row.RemindAt <= t.Now {
			row.RemindAt = 0 // it has been sent
		}
	}
	for _, plan := range m.Orders[seat].Plans {
		row.Plans += string(plan) + " "
	}
	return row
}
