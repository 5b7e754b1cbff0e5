// Package challenges stores invitations, the lobby and rematches, and turns them into games.
package challenges

import (
	"cmp"
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// Store has this package's reads and writes. It is the field Challenges of db.DB.
type Store struct{ db *store.DB }

// NewStore makes a Store on an open database.
func NewStore(db *store.DB) Store { return Store{db} }

const (
	// maxChallenges is how many open challenges a player may have made.
	maxChallenges = 200
	// maxUntaken limits how many challenges from one player to another may be open, or have closed unaccepted within the
	// last day. Only the first of them causes a push.
	maxUntaken    = 20
	challengeLife = 14 * game.Day
	// liveLife is how long a live challenge lasts if it is not in the lobby.
	liveLife = 2 * time.Hour
)

// These errors say why making a challenge can be refused.
var (
	ErrSelfChallenge  = problem.New(problem.Invalid, "self_challenge", "you cannot challenge yourself")
	ErrComputerByName = problem.New(problem.Invalid, "computer_by_name",
		"the computer is played by level, not challenged by name")
	ErrTooManyChallenges = problem.New(problem.Invalid, "too_many_challenges",
		"you can have at most 200 open challenges")
	ErrPestering = problem.New(problem.Invalid, "pestering",
		"that player has not taken your last 20 challenges")
)

// challengeOf reads a stored challenge. One whose time has run out is Expired, even before that has been stored.
func challengeOf(row query.NamedChallenge, now time.Time) model.Challenge {
	if row.Status == model.Open && row.ExpiresAt <= now.UnixMilli() {
		row.Status = model.Expired
	}
	c := model.Challenge{
		ID: row.ID, Status: row.Status, Listed: row.Listed, Rematch: row.RematchOf.Valid,
		Terms: game.Terms{
			Days: row.Days, Rated: row.Rated, Ruleset: store.RulesetOf(row.Rules), Points: row.Points,
			Control: game.TimeControl{Base: row.Base, Increment: row.Increment}, Public: row.Public,
			Odds: game.OddsBy(row.GiverSeat, row.Odds), Setup: store.SetupOf(row.Setup, row.FirstSeat),
		},
		Challenger: model.Person{
			ID: row.ChallengerID, Name: row.ChallengerName,
			Rating: store.RatingOf(row.Rating, row.Deviation, row.Volatility, row.RatedAt, now),
		},
		Opponent: model.Person{ID: account.ID(row.OpponentID.Int64), Name: account.Name(row.OpponentName.String)},
		Game:     game.ID(row.GamePublicID.String), Expires: store.TimeOf(row.ExpiresAt),
	}
	c.Unattended = c.LiveSeek() && row.ExpiresAt <= attendedAfter(now)
	return c
}

func challengesOf(rows []query.NamedChallenge, now time.Time) []model.Challenge {
	return store.Map(rows, func(row query.NamedChallenge) model.Challenge { return challengeOf(row, now) })
}

func loadChallenge(
	ctx context.Context, q *query.Queries, id model.ChallengeID, now time.Time,
) (model.Challenge, error) {
	row, err := q.Challenge(ctx, id)
	return challengeOf(row, now), store.OrMissing(err, model.ErrNotFound)
}

// Challenge finds a challenge by ID.
func (s Store) Challenge(ctx context.Context, id model.ChallengeID) (model.Challenge, error) {
	return loadChallenge(ctx, s.db.Reader, id, s.db.Now())
}

// OpenChallenges lists the open challenges from and to a player, newest first.
func (s Store) OpenChallenges(ctx context.Context, player account.ID) ([]model.Challenge, error) {
	rows, err := s.db.Reader.OpenChallenges(ctx, player)
	return challengesOf(rows, s.db.Now()), err
}

// Invite makes a challenge that anyone with its link may accept. If it is listed,
// the lobby shows it.
func (s Store) Invite(ctx context.Context, by account.ID, terms game.Terms, listed bool) (model.ChallengeID, error) {
	return store.Written(ctx, s.db, func(ctx context.Context, t *store.Tx) (model.ChallengeID, error) {
		if listed && terms.IsLive() {
			if err := games.CheckNotBusy(ctx, t, by, by); err != nil {
				return "", err
			}
		}
		return addChallenge(ctx, t, query.AddChallengeParams{ChallengerID: by, Listed: listed}, terms)
	})
}

// ChallengePlayer makes a challenge that only the named player may accept.
func (s Store) ChallengePlayer(
	ctx context.Context, by account.ID, name account.Key, terms game.Terms,
) (model.ChallengeID, error) {
	return store.Written(ctx, s.db, func(ctx context.Context, t *store.Tx) (model.ChallengeID, error) {
		switch opponent, err := players.Member(ctx, t.Queries, name); {
		case name.Reserved():
			return "", ErrComputerByName
		case err != nil:
			return "", err
		case opponent.ID == by:
			return "", ErrSelfChallenge
		default:
			return addChallenge(ctx, t, query.AddChallengeParams{
				ChallengerID: by, OpponentID: store.Nullable(opponent.ID),
			}, terms)
		}
	})
}

// addChallenge completes a row and stores it.
func addChallenge(
	ctx context.Context, t *store.Tx, row query.AddChallengeParams, terms game.Terms,
) (model.ChallengeID, error) {
	if err := cmp.Or(terms.CheckOdds(), terms.CheckSetup()); err != nil {
		return "", err
	}
	by, opponent := row.ChallengerID, account.ID(row.OpponentID.Int64)
	open, err := t.CountOpenChallenges(ctx, by)
	if err != nil {
		return "", err
	}
	if open >= maxChallenges {
		return "", ErrTooManyChallenges
	}
	if err := games.CheckRoom(ctx, t, by); err != nil {
		return "", err
	}
	if err := players.CheckActive(ctx, t, opponent); err != nil {
		return "", err
	}
	if err := players.CheckNotBlocked(ctx, t, by, opponent); err != nil {
		return "", err
	}
	untaken, err := t.UntakenChallenges(ctx, query.UntakenChallengesParams{
		ChallengerID: by, OpponentID: row.OpponentID, Since: t.Now - game.Day.Milliseconds(),
	})
	if err != nil {
		return "", err
	}
	if len(untaken) >= maxUntaken {
		return "", ErrPestering
	}
	row.ID = model.ChallengeID(store.NewID())
	row.Days, row.Rated, row.Rules, row.Points = terms.Days, terms.Rated, terms.Ruleset.String(), terms.Points
	row.Base, row.Increment, row.Public = terms.Control.Base, terms.Control.Increment, terms.Public || row.Listed
	row.Odds, row.GiverSeat = terms.Odds.Size, terms.Odds.Giver
	row.Setup, row.FirstSeat = store.SetupText(terms), terms.Setup.First
	row.CreatedAt, row.ExpiresAt = t.Now, t.Now+life(terms, row.Listed).Milliseconds()
	t.WakePlayers(by)
	if row.Listed {
		t.Wake(model.LobbyTopic)
	}
	if err := t.AddChallenge(ctx, row); err != nil || opponent == 0 {
		return row.ID, err
	}
	notice := query.AddNoticeParams{
		PlayerID: opponent, Kind: model.Challenged, OtherID: by, ChallengeID: store.ChallengeKey(row.ID),
	}
	if row.RematchOf.Valid {
		notice.Kind = model.Rematch
	}
	return row.ID, t.Notify(ctx, notice, len(untaken) == 0)
}

func life(terms game.Terms, listed bool) time.Duration {
	switch {
	case !terms.IsLive():
		return challengeLife
	case listed:
		return seekLife
	default:
		return liveLife
	}
}
