package db

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

const (
	// maxChallenges is how many open challenges a player may have made.
	maxChallenges = 200
	// maxUntaken is how many to one player may be open, or have come to nothing
	// within a day. Only the first of them is pushed.
	maxUntaken    = 20
	challengeLife = 14 * match.Day
)

// Why making a challenge can be refused.
var (
	ErrNoSuchOpponent    = errors.New("no player has that name")
	ErrSelfChallenge     = errors.New("you cannot challenge yourself")
	ErrComputerByName    = errors.New("the computer is played by level, not challenged by name")
	ErrTooManyChallenges = errors.New("you can have at most 200 open challenges")
	ErrPestering         = errors.New("that player has not taken your last 20 challenges")
)

// challengeOf does not wait for a challenge's expiry to be stored.
func challengeOf(row query.NamedChallenge, now time.Time) club.Challenge {
	if row.Status == club.Open && row.ExpiresAt <= now.UnixMilli() {
		row.Status = club.Expired
	}
	return club.Challenge{
		ID: row.ID, Status: row.Status, Listed: row.Listed,
		Terms:      match.Terms{Days: row.Days, Rated: row.Rated, Ruleset: rulesetOf(row.Rules), Points: row.Points},
		Challenger: club.Person{ID: row.ChallengerID, Name: row.ChallengerName, Rating: ratingOf(row.Rating, row.Deviation, row.Volatility, row.RatedAt, now)},
		Opponent:   club.Person{ID: account.ID(row.OpponentID.Int64), Name: account.Name(row.OpponentName.String)},
		Game:       match.ID(row.GamePublicID.String), Expires: timeOf(row.ExpiresAt),
	}
}

func challengesOf(rows []query.NamedChallenge, now time.Time) []club.Challenge {
	return each(rows, func(row query.NamedChallenge) club.Challenge { return challengeOf(row, now) })
}

func loadChallenge(ctx context.Context, q *query.Queries, id club.ChallengeID, now time.Time) (club.Challenge, error) {
	row, err := q.Challenge(ctx, id)
	return challengeOf(row, now), orMissing(err, ErrNotFound)
}

// Challenge finds a challenge by ID.
func (d *DB) Challenge(ctx context.Context, id club.ChallengeID) (club.Challenge, error) {
	return loadChallenge(ctx, d.readers.Queries, id, d.now())
}

// OpenChallenges lists the open challenges from and to a player, newest first.
func (d *DB) OpenChallenges(ctx context.Context, player account.ID) ([]club.Challenge, error) {
	rows, err := d.readers.OpenChallenges(ctx, player)
	return challengesOf(rows, d.now()), err
}

// Invite makes a challenge that anyone with its link may accept. If it is listed,
// the lobby shows it.
func (d *DB) Invite(ctx context.Context, by account.ID, terms match.Terms, listed bool) (club.ChallengeID, error) {
	return written(ctx, d, func(ctx context.Context, t *tx) (club.ChallengeID, error) {
		return t.addChallenge(ctx, query.AddChallengeParams{ChallengerID: by, Listed: listed}, terms)
	})
}

// ChallengePlayer makes a challenge that only the named player may accept.
func (d *DB) ChallengePlayer(ctx context.Context, by account.ID, name account.Key, terms match.Terms) (club.ChallengeID, error) {
	return written(ctx, d, func(ctx context.Context, t *tx) (club.ChallengeID, error) {
		switch opponent, err := memberNamed(ctx, t.Queries, name); {
		case name.Reserved():
			return "", ErrComputerByName
		case err != nil:
			return "", err
		case opponent.ID == by:
			return "", ErrSelfChallenge
		default:
			return t.addChallenge(ctx, query.AddChallengeParams{ChallengerID: by, OpponentID: nullable(opponent.ID)}, terms)
		}
	})
}

// addChallenge completes a row and stores it.
func (t *tx) addChallenge(ctx context.Context, row query.AddChallengeParams, terms match.Terms) (club.ChallengeID, error) {
	by, opponent := row.ChallengerID, account.ID(row.OpponentID.Int64)
	if open, err := t.CountOpenChallenges(ctx, by); err != nil || open >= maxChallenges {
		return "", cmp.Or(err, ErrTooManyChallenges)
	}
	if err := cmp.Or(t.checkRoom(ctx, by), t.checkWelcome(ctx, by, opponent)); err != nil {
		return "", err
	}
	untaken, err := t.UntakenChallenges(ctx, query.UntakenChallengesParams{ChallengerID: by, OpponentID: row.OpponentID, Since: t.now - match.Day.Milliseconds()})
	if err != nil || len(untaken) >= maxUntaken {
		return "", cmp.Or(err, ErrPestering)
	}
	row.ID = club.ChallengeID(newID())
	row.Days, row.Rated, row.Rules, row.Points = terms.Days, terms.Rated, rulesetName(terms.Ruleset), terms.Points
	row.CreatedAt, row.ExpiresAt = t.now, t.now+challengeLife.Milliseconds()
	if t.concern(by); row.Listed {
		t.announce(Lobby)
	}
	if err := t.AddChallenge(ctx, row); err != nil || opponent == 0 {
		return row.ID, err
	}
	notice := query.AddNoticeParams{PlayerID: opponent, Kind: club.Challenged, OtherID: by, ChallengeID: challengeKey(row.ID)}
	if row.RematchOf.Valid {
		notice.Kind = club.Rematch
	}
	return row.ID, t.notify(ctx, notice, len(untaken) == 0)
}

func challengeKey(id club.ChallengeID) sql.NullString {
	return sql.NullString{String: string(id), Valid: true}
}
