package challenges

import (
	"cmp"
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// Decline refuses a challenge made to the player by name.
func (s Store) Decline(ctx context.Context, id model.ChallengeID, by account.ID) error {
	return s.callOff(ctx, id, model.Declined, func(c model.Challenge) bool { return c.Opponent.ID == by })
}

// Withdraw takes back the player's own challenge.
func (s Store) Withdraw(ctx context.Context, id model.ChallengeID, by account.ID) error {
	return s.callOff(ctx, id, model.Withdrawn, func(c model.Challenge) bool { return c.Challenger.ID == by })
}

func (s Store) callOff(
	ctx context.Context, id model.ChallengeID, status model.ChallengeStatus, allowed func(model.Challenge) bool,
) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		switch c, err := loadChallenge(ctx, t.Queries, id, t.Time()); {
		case err != nil:
			return err
		case !allowed(c):
			return policy.ErrNotYourChallenge
		case c.Status == status:
			return nil
		case c.Status != model.Open:
			return model.ErrChallengeClosed
		default:
			return closeChallenge(ctx, t, c, status, 0)
		}
	})
}

// Anyone makes EndAll end the challenges with every opponent.
func Anyone(account.ID) bool { return true }

// EndAll closes a player's open challenges with each opponent for whom with returns true. The player's own are
// withdrawn, and those made to them become void.
func EndAll(ctx context.Context, t *store.Tx, player account.ID, with func(account.ID) bool) error {
	open, err := t.OpenChallenges(ctx, player)
	if err != nil {
		return err
	}
	for _, c := range challengesOf(open, t.Time()) {
		status, other := model.Void, c.Challenger.ID
		if other == player {
			status, other = model.Withdrawn, c.Opponent.ID
		}
		if !with(other) {
			continue
		}
		if err := closeChallenge(ctx, t, c, status, 0); err != nil {
			return err
		}
	}
	return nil
}

// closeChallenge gives a challenge its last status, and tells whoever should know.
func closeChallenge(
	ctx context.Context, t *store.Tx, c model.Challenge, status model.ChallengeStatus, game int64,
) error {
	t.WakePlayers(c.Challenger.ID, c.Opponent.ID)
	if c.Listed {
		t.Wake(model.LobbyTopic)
	}
	err := t.CloseChallenge(ctx, query.CloseChallengeParams{
		ID: c.ID, Status: status, OpponentID: store.Nullable(c.Opponent.ID), GameID: store.Nullable(game),
	})
	if err != nil {
		return err
	}
	if err := wakeTold(ctx, t, c); err != nil {
		return err
	}
	if err := t.RetireChallengeNotices(ctx, store.ChallengeKey(c.ID)); err != nil {
		return err
	}
	kind := policy.ChallengeNotice(c, status)
	if kind == "" {
		return nil
	}
	other := cmp.Or(c.Opponent.ID, c.Challenger.ID)
	return t.Notify(ctx, query.AddNoticeParams{
		PlayerID: c.Challenger.ID, Kind: kind, OtherID: other, ChallengeID: store.ChallengeKey(c.ID),
	}, false)
}

// Expire closes a challenge if it is open and its time has run out.
func Expire(ctx context.Context, t *store.Tx, id model.ChallengeID) error {
	row, err := t.Challenge(ctx, id)
	if err != nil || row.Status != model.Open || row.ExpiresAt > t.Now {
		return err
	}
	return closeChallenge(ctx, t, challengeOf(row, t.Time()), model.Expired, 0)
}
