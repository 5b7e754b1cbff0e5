package challenges

import (
	"context"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// While a live seek's page is open, it keeps moving the seek's expiry to seekLife from now. The seek can be taken only
// within attendedTime of the last such move. It lives longer than that, so that a player can look at another app and
// come back.
const (
	attendedTime = 10 * time.Second
	seekLife     = time.Minute
	// seekNews is for how long after a seek has expired the player's game with the computer says so.
	seekNews = time.Hour
)

// attendedAfter returns a time in milliseconds. If a live seek expires later than that, its page was heard from within
// attendedTime, so the seek can be taken now.
func attendedAfter(now time.Time) int64 { return now.Add(seekLife - attendedTime).UnixMilli() }

func liveSeeks(ctx context.Context, q *query.Queries, viewer account.ID, now time.Time) ([]model.Challenge, error) {
	rows, err := q.LiveSeeks(ctx, query.LiveSeeksParams{Attended: attendedAfter(now), PlayerID: viewer, Most: maxSought})
	return challengesOf(rows, now), err
}

// LiveSeeks lists those that a player could take now, and their own, oldest first.
func (s Store) LiveSeeks(ctx context.Context, viewer account.ID) ([]model.Challenge, error) {
	return liveSeeks(ctx, s.db.Reader, viewer, s.db.Now())
}

// SeekBeside returns the live seek that a player keeps open while they play the computer, or one that has recently
// expired during that game. It returns zero if there is neither.
func SeekBeside(
	ctx context.Context, q *query.Queries, g games.Stored, seat game.Seat, now time.Time,
) (model.Challenge, error) {
	row, err := q.LatestLiveSeek(ctx, g.Player(seat))
	if err != nil {
		return model.Challenge{}, store.OrMissing(err, nil)
	}
	switch c := challengeOf(row, now); {
	case c.Status == model.Open && (!g.Game.Over() || !c.Unattended):
		return c, nil
	case c.Status == model.Expired && row.ExpiresAt > g.CreatedAt && now.Sub(c.Expires) < seekNews:
		return c, nil
	default:
		return model.Challenge{}, nil
	}
}

// ownLiveSeeks lists a player's open live seeks, attended or not.
func ownLiveSeeks(ctx context.Context, q *query.Queries, player account.ID, now time.Time) ([]model.Challenge, error) {
	open, err := q.OpenChallenges(ctx, player)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(challengesOf(open, now), func(c model.Challenge) bool {
		return !c.LiveSeek() || c.Status != model.Open
	}), nil
}

// endLiveSeeks withdraws all of a player's live seeks but one.
func endLiveSeeks(ctx context.Context, t *store.Tx, player account.ID, except model.ChallengeID) error {
	own, err := ownLiveSeeks(ctx, t.Queries, player, t.Time())
	if err != nil {
		return err
	}
	for _, c := range own {
		if c.ID == except {
			continue
		}
		if err := closeChallenge(ctx, t, c, model.Withdrawn, 0); err != nil {
			return err
		}
	}
	return nil
}

// seekLive accepts someone else's live seek that fits. If there is none, it makes or renews the player's own seek on
// these terms, and withdraws their others.
func seekLive(
	ctx context.Context, t *store.Tx, by account.ID, terms game.Terms, anyClock bool,
) (found model.Pairing, err error) {
	if err := games.CheckNotBusy(ctx, t, by, by); err != nil {
		return found, err
	}
	seeker, err := t.PlayerByID(ctx, by)
	if err != nil {
		return model.Pairing{}, err
	}
	seeks, err := liveSeeks(ctx, t.Queries, by, t.Time())
	if err != nil {
		return model.Pairing{}, err
	}
	own, err := ownLiveSeeks(ctx, t.Queries, by, t.Time())
	if err != nil {
		return found, err
	}
	found.Game, err = acceptFirst(ctx, t, policy.LiveCandidates(seeks, by, seeker.LiveRating, terms, anyClock), by)
	if found.Game != "" || err != nil {
		return found, err
	}
	if i := slices.IndexFunc(own, func(c model.Challenge) bool { return c.Terms == terms }); i >= 0 {
		found.Challenge, err = own[i].ID, attend(ctx, t, own[i], true)
	} else {
		found.Challenge, err = addChallenge(ctx, t, query.AddChallengeParams{ChallengerID: by, Listed: true}, terms)
	}
	if err != nil {
		return model.Pairing{}, err
	}
	return found, endLiveSeeks(ctx, t, by, found.Challenge)
}

func attend(ctx context.Context, t *store.Tx, c model.Challenge, there bool) error {
	if c.Unattended == there {
		t.Wake(model.LobbyTopic)
	}
	expiry := attendedAfter(t.Time())
	if there {
		expiry += attendedTime.Milliseconds()
	}
	return t.SetExpiry(ctx, query.SetExpiryParams{ID: c.ID, ExpiresAt: expiry})
}

// Attend notes whether the page of a player's live seek is still open. If it is, the player is paired
// with anyone who has come back to a seek on the same terms. The Pairing is empty once the seek has
// closed without a game.
func (s Store) Attend(ctx context.Context, id model.ChallengeID, by account.ID, there bool) (model.Pairing, error) {
	return store.Written(ctx, s.db, func(ctx context.Context, t *store.Tx) (model.Pairing, error) {
		c, err := loadChallenge(ctx, t.Queries, id, t.Time())
		if err != nil {
			return model.Pairing{}, err
		}
		switch {
		case c.Challenger.ID != by:
			return model.Pairing{}, policy.ErrNotYourChallenge
		case c.Status != model.Open || !c.LiveSeek():
			return model.Pairing{Game: c.Game}, nil
		case !there:
			return model.Pairing{Challenge: id}, attend(ctx, t, c, false)
		}
		return seekLive(ctx, t, by, c.Terms, false)
	})
}
