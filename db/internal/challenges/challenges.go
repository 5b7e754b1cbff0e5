// Package challenges stores invitations, the lobby and rematches, and turns them into games.
package challenges

import (
	"cmp"
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/problem"
)

// Store is the part of db.DB that this package provides.
type Store struct{ *store.DB }

const (
	// maxChallenges is how many open challenges a player may have made.
	maxChallenges = 200
	// maxUntaken is how many to one player may be open, or have come to nothing
	// within a day. Only the first of them is pushed.
	maxUntaken    = 20
	challengeLife = 14 * match.Day
	// liveLife is that of a live one that is not listed.
	liveLife = 2 * time.Hour
)

// Why making a challenge can be refused.
var (
	ErrSelfChallenge  = problem.New(problem.Invalid, "self_challenge", "you cannot challenge yourself")
	ErrComputerByName = problem.New(problem.Invalid, "computer_by_name",
		"the computer is played by level, not challenged by name")
	ErrTooManyChallenges = problem.New(problem.Invalid, "too_many_challenges",
		"you can have at most 200 open challenges")
	ErrPestering = problem.New(problem.Invalid, "pestering",
		"that player has not taken your last 20 challenges")
)

// challengeOf does not wait for a challenge's expiry to be stored.
func challengeOf(row query.NamedChallenge, now time.Time) club.Challenge {
	if row.Status == club.Open && row.ExpiresAt <= now.UnixMilli() {
		row.Status = club.Expired
	}
	c := club.Challenge{
		ID: row.ID, Status: row.Status, Listed: row.Listed, Rematch: row.RematchOf.Valid,
		Terms: match.Terms{
			Days: row.Days, Rated: row.Rated, Ruleset: store.RulesetOf(row.Rules), Points: row.Points,
			Control: match.TimeControl{Base: row.Base, Increment: row.Increment}, Public: row.Public,
		},
		Challenger: club.Person{ID: row.ChallengerID, Name: row.ChallengerName, Rating: store.RatingOf(row.Rating, row.Deviation, row.Volatility, row.RatedAt, now)},
		Opponent:   club.Person{ID: account.ID(row.OpponentID.Int64), Name: account.Name(row.OpponentName.String)},
		Game:       match.ID(row.GamePublicID.String), Expires: store.TimeOf(row.ExpiresAt),
	}
	c.Unattended = c.LiveSeek() && row.ExpiresAt <= attendedAfter(now)
	return c
}

func challengesOf(rows []query.NamedChallenge, now time.Time) []club.Challenge {
	return store.Map(rows, func(row query.NamedChallenge) club.Challenge { return challengeOf(row, now) })
}

func loadChallenge(ctx context.Context, q *query.Queries, id club.ChallengeID, now time.Time) (club.Challenge, error) {
	row, err := q.Challenge(ctx, id)
	return challengeOf(row, now), store.OrMissing(err, store.ErrNotFound)
}

// Challenge finds a challenge by ID.
func (s Store) Challenge(ctx context.Context, id club.ChallengeID) (club.Challenge, error) {
	return loadChallenge(ctx, s.Reader, id, s.Now())
}

// OpenChallenges lists the open challenges from and to a player, newest first.
func (s Store) OpenChallenges(ctx context.Context, player account.ID) ([]club.Challenge, error) {
	rows, err := s.Reader.OpenChallenges(ctx, player)
	return challengesOf(rows, s.Now()), err
}

// Invite makes a challenge that anyone with its link may accept. If it is listed,
// the lobby shows it.
func (s Store) Invite(ctx context.Context, by account.ID, terms match.Terms, listed bool) (club.ChallengeID, error) {
	return store.Written(ctx, s.DB, func(ctx context.Context, t *store.Tx) (club.ChallengeID, error) {
		return addChallenge(ctx, t, query.AddChallengeParams{ChallengerID: by, Listed: listed}, terms)
	})
}

// ChallengePlayer makes a challenge that only the named player may accept.
func (s Store) ChallengePlayer(ctx context.Context, by account.ID, name account.Key, terms match.Terms) (club.ChallengeID, error) {
	return store.Written(ctx, s.DB, func(ctx context.Context, t *store.Tx) (club.ChallengeID, error) {
		switch opponent, err := players.Member(ctx, t.Queries, name); {
		case name.Reserved():
			return "", ErrComputerByName
		case err != nil:
			return "", err
		case opponent.ID == by:
			return "", ErrSelfChallenge
		default:
			return addChallenge(ctx, t, query.AddChallengeParams{ChallengerID: by, OpponentID: store.Nullable(opponent.ID)}, terms)
		}
	})
}

// addChallenge completes a row and stores it.
func addChallenge(ctx context.Context, t *store.Tx, row query.AddChallengeParams, terms match.Terms) (club.ChallengeID, error) {
	by, opponent := row.ChallengerID, account.ID(row.OpponentID.Int64)
	if open, err := t.CountOpenChallenges(ctx, by); err != nil || open >= maxChallenges {
		return "", cmp.Or(err, ErrTooManyChallenges)
	}
	if err := cmp.Or(games.CheckRoom(ctx, t, by), players.CheckActive(ctx, t, opponent), players.CheckNotBlocked(ctx, t, by, opponent)); err != nil {
		return "", err
	}
	untaken, err := t.UntakenChallenges(ctx, query.UntakenChallengesParams{ChallengerID: by, OpponentID: row.OpponentID, Since: t.Now - match.Day.Milliseconds()})
	if err != nil || len(untaken) >= maxUntaken {
		return "", cmp.Or(err, ErrPestering)
	}
	row.ID = club.ChallengeID(store.NewID())
	row.Days, row.Rated, row.Rules, row.Points = terms.Days, terms.Rated, store.RulesetName(terms.Ruleset), terms.Points
	row.Base, row.Increment, row.Public = terms.Control.Base, terms.Control.Increment, terms.Public || row.Listed
	row.CreatedAt, row.ExpiresAt = t.Now, t.Now+life(terms, row.Listed).Milliseconds()
	t.WakePlayers(by)
	if row.Listed {
		t.Wake(store.Lobby)
	}
	if err := t.AddChallenge(ctx, row); err != nil || opponent == 0 {
		return row.ID, err
	}
	notice := query.AddNoticeParams{PlayerID: opponent, Kind: club.Challenged, OtherID: by, ChallengeID: store.ChallengeKey(row.ID)}
	if row.RematchOf.Valid {
		notice.Kind = club.Rematch
	}
	return row.ID, t.Notify(ctx, notice, len(untaken) == 0)
}

func life(terms match.Terms, listed bool) time.Duration {
	switch {
	case !terms.IsLive():
		return challengeLife
	case listed:
		return seekLife
	default:
		return liveLife
	}
}
