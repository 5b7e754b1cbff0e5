package games

import (
	"strings"
	"time"

	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

// gameRow is what each query for whole games gives.
type gameRow interface {
	query.GameByIDRow | query.MatchGamesRow | query.OpenGamesRow | query.FinishedGamesRow |
		query.GamesToWatchRow | query.PublicGamesOfRow | query.GamesByIDRow
}

func decodeGame[R gameRow](given R) (g Stored, err error) {
	row := query.GameByIDRow(given)
	g = Stored{GameColumns: row.GameColumns, seats: [2]query.NamedSeat{row.NamedSeat, row.NamedSeat_2}}
	decoded := &g.Game
	decoded.State = game.State{
		Terms: game.Terms{
			Days: g.Days, Rated: g.Rated, Ruleset: store.RulesetOf(g.Rules), Points: g.Points,
			Control: game.TimeControl{Base: g.Base, Increment: g.Increment}, Public: g.Public, Binding: g.CompetitionID != "",
			Odds: game.OddsBy(g.GiverSeat, g.Odds), Setup: store.SetupOf(g.Setup, g.FirstSeat),
		},
		Before: game.Match{Games: g.GamesBefore, Score: game.Score{g.ChallengerScore, g.AccepterScore}},
		Rev:    g.Rev, Rounds: decodePicks(g.Picks), First: g.FirstSeat,
		Ply: g.Ply, LastOff: g.LastOff, Farthest: g.Farthest, Repeated: g.Repeated,
		Reason: g.Reason, Winner: g.WinnerSeat, Conceded: g.Conceded, Ousted: g.Ousted,
		Absent: game.SeatSet(g.Absent), AbortedBy: game.SeatSet(g.AbortedBy), Help: g.Help, ByHabit: g.ByHabit,
		Coach: game.Coaching{Unchecked: g.Unchecked, Turned: g.Turned, Bleak: g.Bleak, News: g.BadNews},
	}
	if err := decoded.Coach.Stopped.UnmarshalText([]byte(g.StoppedTurn)); err != nil {
		return g, g.damaged(err)
	}
	if secrets := decodePicks(g.Secret + g.AfterTie); len(secrets) == 2 {
		decoded.Secret, decoded.AfterTie = secrets[0], secrets[1]
	}
	for seat, s := range g.seats {
		decoded.Clocks[seat] = game.Clock{Deadline: store.TimeOf(s.Deadline), Bank: time.Duration(s.Bank) * time.Millisecond}
		if !decoded.IsLive() {
			decoded.Clocks[seat].Away = store.TimeOf(s.AwayUntil)
		}
		decoded.Offers[seat][game.Draw] = game.Offer{Open: s.DrawOpen, Next: s.NextDraw}
		decoded.Offers[seat][game.Takeback] = game.Offer{Open: s.TakebackOpen, Next: s.NextTakeback}
		decoded.Orders[seat].Passing = s.Passing
		for plan := range strings.FieldsSeq(s.Plans) {
			decoded.Orders[seat].Plans = append(decoded.Orders[seat].Plans, game.Packed(plan))
		}
	}
	if g.Position != "" {
		decoded.Position, err = g.readPosition(g.Position, g.Ply)
	}
	return g, err
}

func decodeGames[R gameRow](rows []R, err error) ([]Stored, error) {
	if err != nil {
		return nil, err
	}
	games := make([]Stored, len(rows))
	for i, row := range rows {
		if games[i], err = decodeGame(row); err != nil {
			return nil, err
		}
	}
	return games, nil
}

func decodePicks(digits string) []game.Picks {
	var rounds []game.Picks
	for ; len(digits) >= 2; digits = digits[2:] {
		rounds = append(rounds, game.Picks{engine.Number(digits[0] - '0'), engine.Number(digits[1] - '0')})
	}
	return rounds
}

// gameRow is what is stored of a game that has just changed.
func (g Stored) gameRow(changed game.Game, now int64) query.SaveGameParams {
	row := query.SaveGameParams{
		ID: g.ID, Rev: changed.Rev,
		Picks: game.Digits(changed.Rounds...), Secret: game.Digits(changed.Secret), AfterTie: game.Digits(changed.AfterTie),
		FirstSeat: changed.First, Ply: changed.Ply, LastOff: changed.LastOff,
		Farthest: changed.Farthest, Repeated: changed.Repeated,
		Reason: changed.Reason, WinnerSeat: changed.Winner, Conceded: changed.Conceded,
		UpdatedAt: now, Absent: int64(changed.Absent), AbortedBy: int64(changed.AbortedBy),
		Ousted: changed.Ousted, Help: changed.Help, ByHabit: changed.ByHabit,
		Turned: changed.Coach.Turned, Bleak: changed.Coach.Bleak, BadNews: changed.Coach.News,
		Unchecked: changed.Coach.Unchecked,
	}
	if changed.TurnStopped() {
		row.StoppedTurn = changed.Coach.Stopped.String()
	}
	if changed.Started() {
		row.Position, row.MadePoints = changed.Position.String(), policy.MadePoints(changed.Position)
	}
	return row
}

// seatRow is what is stored of one seat of a game.
func seatRow(t *store.Tx, g Stored, changed game.Game, seat game.Seat) query.SaveSeatParams {
	clock, draw, takeback := changed.Clocks[seat], changed.Offers[seat][game.Draw], changed.Offers[seat][game.Takeback]
	row := query.SaveSeatParams{
		GameID: g.ID, Seat: seat, Standing: changed.SeenBy(seat).SeatStatus(),
		Deadline: store.MillisOf(clock.Deadline), Bank: clock.Bank.Milliseconds(),
		DrawOpen: draw.Open, NextDraw: draw.Next, TakebackOpen: takeback.Open, NextTakeback: takeback.Next,
		Passing: changed.Orders[seat].Passing, RemindAt: g.seats[seat].RemindAt,
	}
	if row.Deadline != g.seats[seat].Deadline {
		row.RemindAt = store.MillisOf(changed.Reminder(seat))
		if row.RemindAt <= t.Now {
			row.RemindAt = 0 // it has been sent
		}
	}
	for _, plan := range changed.Orders[seat].Plans {
		row.Plans += string(plan) + " "
	}
	return row
}
