package games

import (
	"cmp"
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/game"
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
	Game    game.Game
	Players [2]account.ID
	Origin  game.Origin
	// Run is as in game.Snapshot.
	Run game.Score
	// Match is the ID of the match that this game continues. It is empty for a single game and for a match's first.
	Match game.ID
	// Competition is zero for an ordinary game. Board is the index of a tournament game's pairing in its round.
	Competition game.Competition
	Board       int
	// SkipPush keeps the game's first notices from being pushed, because its tournament pushes one of its own.
	SkipPush bool
}

// Add seats two players at a new game, and starts their clocks. It refuses a live one to anyone who is Busy.
func Add(ctx context.Context, t *store.Tx, spec New) (Stored, error) {
	if err := cmp.Or(spec.Game.CheckOdds(), spec.Game.CheckSetup()); err != nil {
		return Stored{}, err
	}
	if spec.needsFreePlayers() {
		if err := CheckNotBusy(ctx, t, t.Actor, spec.Players[:]...); err != nil {
			return Stored{}, err
		}
	}
	id, fresh := game.ID(store.NewID()), spec.Game
	if fresh.Points != 0 && spec.Match == "" {
		spec.Match = game.ID(store.NewID())
	}
	madePoints := ""
	if fresh.Started() {
		madePoints = policy.MadePoints(fresh.Position)
	}
	key, err := t.AddGame(ctx, query.AddGameParams{
		PublicID: id, Rules: fresh.Ruleset.String(), Days: fresh.Days, Rated: fresh.Rated, Points: fresh.Points,
		Odds: fresh.Odds.Size, GiverSeat: fresh.Odds.Giver,
		Setup: store.SetupText(fresh.Terms), MadePoints: madePoints, Help: fresh.Help,
		MatchID: spec.Match, Origin: spec.Origin, Public: fresh.Public,
		Base: fresh.Control.Base, Increment: fresh.Control.Increment,
		ChallengerRun: spec.Run[game.Challenger], AccepterRun: spec.Run[game.Accepter],
		GamesBefore:     fresh.Before.Games,
		ChallengerScore: fresh.Before.Score[game.Challenger], AccepterScore: fresh.Before.Score[game.Accepter],
		CompetitionID: spec.Competition.ID, CompetitionTitle: spec.Competition.Name,
		Round: spec.Competition.Round, Board: spec.Board,
		FirstSeat: fresh.First, Secret: game.Digits(fresh.Secret), AfterTie: game.Digits(fresh.AfterTie), Now: t.Now,
	})
	if err != nil {
		return Stored{}, err
	}
	for _, seat := range game.Seats() {
		err := t.AddSeat(ctx, query.AddSeatParams{
			GameID: key, Seat: seat, PlayerID: spec.Players[seat], Live: fresh.IsLive(),
		})
		if err != nil {
			return Stored{}, err
		}
	}
	g, err := Load(ctx, t.Queries, id)
	if err != nil {
		return g, err
	}
	fresh = g.Game.Begin(t.Time())
	t.WakePlayers(spec.Players[:]...)
	for _, seat := range game.Seats() {
		if err := t.SaveSeat(ctx, seatRow(t, g, fresh, seat)); err != nil {
			return g, err
		}
		if err := notify(ctx, t, g, seat, !spec.SkipPush, policy.LastingNotices(fresh, seat)...); err != nil {
			return g, err
		}
	}
	if !fresh.Started() {
		return g, nil
	}
	// A game from a position begins as another stands after its pick.
	if err := t.AddTurn(ctx, query.AddTurnParams{GameID: g.ID, Position: g.Position, PlayedAt: t.Now}); err != nil {
		return g, err
	}
	return g, saveComputerJob(ctx, t, g, game.Change{Game: fresh})
}
