package games

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/problem"
)

// maxGames is how many games a person may have in play.
const maxGames = 500

// ErrTooManyGames refuses a game to someone who has maxGames.
var ErrTooManyGames = problem.New(problem.Invalid, "too_many_games", "a player can have at most 500 games in play")

// CheckRoom refuses if any of the players has too many games in play, or is suspended.
func CheckRoom(ctx context.Context, t *store.Tx, all ...account.ID) error {
	for _, player := range all {
		if err := players.CheckActive(ctx, t, player); err != nil {
			return err
		}
		count, err := t.CountOpenGames(ctx, player)
		if err != nil {
			return err
		}
		if count >= maxGames {
			return ErrTooManyGames
		}
	}
	return nil
}

// New is a game that is to begin.
type New struct {
	Match   match.Match
	Players [2]account.ID
	Origin  match.Origin
	// Run is as in match.Game.
	Run match.Score
	// Series is empty unless the game goes on with one.
	Series match.ID
	// Board is that of a tournament's pairing.
	Event match.Event
	Board int
	// Heralded is set if a notice of the event is pushed, so that the game's own need not be.
	Heralded bool
}

// Add seats two players at a new game, and starts their clocks. It refuses a live one to anyone who is Busy.
func Add(ctx context.Context, t *store.Tx, game New) (Stored, error) {
	if err := checkNotBusy(ctx, t, game); err != nil {
		return Stored{}, err
	}
	id, m := match.ID(store.NewID()), game.Match
	if m.Points != 0 && game.Series == "" {
		game.Series = match.ID(store.NewID())
	}
	key, err := t.AddGame(ctx, query.AddGameParams{
		PublicID: id, Rules: m.Rules, Days: m.Days, Rated: m.Rated, Points: m.Points, SeriesID: game.Series, Origin: game.Origin, Public: m.Public,
		Base: m.Control.Base, Increment: m.Control.Increment, ChallengerRun: game.Run[match.Challenger], AccepterRun: game.Run[match.Accepter],
		GamesBefore: m.Before.Games, ChallengerScore: m.Before.Score[match.Challenger], AccepterScore: m.Before.Score[match.Accepter],
		EventID: game.Event.ID, EventTitle: game.Event.Name, Round: game.Event.Round, Board: game.Board,
		FirstSeat: m.First, Secret: match.Digits(m.Secret), AfterTie: match.Digits(m.AfterTie), Now: t.Now,
	})
	if err != nil {
		return Stored{}, err
	}
	for _, seat := range match.Seats() {
		if err := t.AddSeat(ctx, query.AddSeatParams{GameID: key, Seat: seat, PlayerID: game.Players[seat], Live: m.IsLive()}); err != nil {
			return Stored{}, err
		}
	}
	g, err := Load(ctx, t.Queries, id)
	if err != nil {
		return g, err
	}
	m = g.Match.Begin(t.Time())
	t.WakePlayers(game.Players[:]...)
	for _, seat := range match.Seats() {
		if err := t.SaveSeat(ctx, seatRow(t, g, m, seat)); err != nil {
			return g, err
		}
		if err := notify(ctx, t, g, seat, !game.Heralded, policy.StandingNotices(m, seat)...); err != nil {
			return g, err
		}
	}
	return g, nil
}
