package db

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// Why making or answering a challenge can be refused.
var (
	ErrNoSuchOpponent   = errors.New("no player has that name")
	ErrSelfChallenge    = errors.New("you cannot challenge yourself")
	ErrComputerByName   = errors.New("the computer is played by level, not challenged by name")
	ErrOwnChallenge     = errors.New("you cannot answer your own challenge")
	ErrNotYourChallenge = errors.New("this challenge is someone else's")
	ErrChallengeClosed  = errors.New("this challenge is no longer open")
)

// ChallengeID names a challenge. It is URL-safe and cannot be guessed.
type ChallengeID string

// ChallengeStatus is what has become of a challenge.
type ChallengeStatus string

// The statuses; only an open challenge can change.
const (
	ChallengeOpen      ChallengeStatus = "open"
	ChallengeAccepted  ChallengeStatus = "accepted"
	ChallengeDeclined  ChallengeStatus = "declined"
	ChallengeWithdrawn ChallengeStatus = "withdrawn"
)

// Challenge is an invitation to a game.
type Challenge struct {
	ID     ChallengeID
	Status ChallengeStatus
	// Opponent is the zero Player while anyone with the link may accept.
	Challenger, Opponent Player
	// Game is set once the challenge is accepted.
	Game    match.ID
	Created time.Time
}

func challengeOf(row query.NamedChallenge) Challenge {
	return Challenge{
		ID:         ChallengeID(row.ID),
		Status:     ChallengeStatus(row.Status),
		Challenger: Player{ID: row.ChallengerID, Name: row.ChallengerName},
		Opponent:   Player{ID: account.ID(row.OpponentID.Int64), Name: account.Name(row.OpponentName.String)},
		Game:       match.ID(row.GamePublicID.String),
		Created:    time.UnixMilli(row.CreatedAt),
	}
}

func loadChallenge(ctx context.Context, q *query.Queries, id ChallengeID) (Challenge, error) {
	row, err := q.Challenge(ctx, string(id))
	return challengeOf(row), orMissing(err, ErrNotFound)
}

// Challenge finds a challenge by ID.
func (d *DB) Challenge(ctx context.Context, id ChallengeID) (Challenge, error) {
	return loadChallenge(ctx, d.readers.Queries, id)
}

// OpenChallenges lists the open challenges from and to a player, newest first.
func (d *DB) OpenChallenges(ctx context.Context, player account.ID) ([]Challenge, error) {
	rows, err := d.readers.OpenChallenges(ctx, player)
	challenges := make([]Challenge, len(rows))
	for i, row := range rows {
		challenges[i] = challengeOf(row)
	}
	return challenges, err
}

// Invite makes a challenge that anyone with its link may accept.
func (d *DB) Invite(ctx context.Context, by account.ID) (ChallengeID, error) {
	return d.addChallenge(ctx, by, 0)
}

// ChallengePlayer makes a challenge that only the named player may accept.
func (d *DB) ChallengePlayer(ctx context.Context, by account.ID, name account.Key) (ChallengeID, error) {
	if name.Reserved() {
		return "", ErrComputerByName
	}
	opponent, err := d.readers.PlayerByKey(ctx, name)
	if err != nil {
		return "", orMissing(err, ErrNoSuchOpponent)
	}
	if opponent.ID == by {
		return "", ErrSelfChallenge
	}
	return d.addChallenge(ctx, by, opponent.ID)
}

func (d *DB) addChallenge(ctx context.Context, by, opponent account.ID) (ChallengeID, error) {
	id := ChallengeID(newID())
	return id, d.write(ctx, func(ctx context.Context, t *tx) error {
		t.concern(by)
		err := t.AddChallenge(ctx, query.AddChallengeParams{ID: string(id), ChallengerID: by, OpponentID: nullable(opponent), CreatedAt: t.now})
		if err != nil || opponent == 0 {
			return err
		}
		return t.notify(ctx, query.AddNoticeParams{PlayerID: opponent, Kind: string(noticeChallenged), OtherID: by, ChallengeID: id.nullable()})
	})
}

func (id ChallengeID) nullable() sql.NullString {
	return sql.NullString{String: string(id), Valid: true}
}

// Accept turns a challenge into a game. The accepter's repeat leads to the
// same game.
func (d *DB) Accept(ctx context.Context, id ChallengeID, by account.ID) (match.ID, error) {
	var game match.ID
	err := d.write(ctx, func(ctx context.Context, t *tx) error {
		c, err := loadChallenge(ctx, t.Queries, id)
		switch {
		case err != nil:
			return err
		case c.Challenger.ID == by:
			return ErrOwnChallenge
		case c.Status == ChallengeAccepted && c.Opponent.ID == by:
			game = c.Game
			return nil
		case c.Status != ChallengeOpen:
			return ErrChallengeClosed
		case c.Opponent.ID != 0 && c.Opponent.ID != by:
			return ErrNotYourChallenge
		}
		game, c.Opponent.ID = match.ID(newID()), by
		key, err := t.addGame(ctx, game, match.New(), [2]account.ID{c.Challenger.ID, by})
		if err != nil {
			return err
		}
		return t.closeChallenge(ctx, c, ChallengeAccepted, key)
	})
	return game, err
}

// Decline refuses a challenge made to the player by name.
func (d *DB) Decline(ctx context.Context, id ChallengeID, by account.ID) error {
	return d.callOff(ctx, id, ChallengeDeclined, func(c Challenge) bool { return c.Opponent.ID == by })
}

// Withdraw takes back the player's own challenge.
func (d *DB) Withdraw(ctx context.Context, id ChallengeID, by account.ID) error {
	return d.callOff(ctx, id, ChallengeWithdrawn, func(c Challenge) bool { return c.Challenger.ID == by })
}

func (d *DB) callOff(ctx context.Context, id ChallengeID, status ChallengeStatus, allowed func(Challenge) bool) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		c, err := loadChallenge(ctx, t.Queries, id)
		switch {
		case err != nil:
			return err
		case !allowed(c):
			return ErrNotYourChallenge
		case c.Status == status:
			return nil
		case c.Status != ChallengeOpen:
			return ErrChallengeClosed
		}
		if err := t.closeChallenge(ctx, c, status, 0); err != nil || status != ChallengeDeclined {
			return err
		}
		return t.notify(ctx, query.AddNoticeParams{
			PlayerID: c.Challenger.ID, Kind: string(NoticeDeclined), OtherID: c.Opponent.ID, ChallengeID: id.nullable(),
		})
	})
}

func (t *tx) closeChallenge(ctx context.Context, c Challenge, status ChallengeStatus, game int64) error {
	t.concern(c.Challenger.ID, c.Opponent.ID)
	err := t.CloseChallenge(ctx, query.CloseChallengeParams{
		ID: string(c.ID), Status: string(status), OpponentID: nullable(c.Opponent.ID), GameID: nullable(game),
	})
	if err != nil {
		return err
	}
	return t.RetireChallengeNotices(ctx, c.ID.nullable())
}
