package db

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
)

// maxDevices is how many of a player's browsers get pushes: the latest to sign in.
const maxDevices = 20

// PushKeys is the pair that the site signs its pushes with, in base64url.
type PushKeys struct{ Public, Private string }

// PushKeys keeps the fresh pair if it has none yet, and returns the one it has.
func (d *DB) PushKeys(ctx context.Context, fresh PushKeys) (PushKeys, error) {
	return written(ctx, d, func(ctx context.Context, t *tx) (PushKeys, error) {
		if err := t.OfferPushKeys(ctx, query.OfferPushKeysParams{PushPublic: fresh.Public, PushPrivate: fresh.Private}); err != nil {
			return PushKeys{}, err
		}
		row, err := t.PushKeys(ctx)
		return PushKeys{row.PushPublic, row.PushPrivate}, err
	})
}

// Subscribe has notices pushed to the browser that is signed in with a token. A
// repeat writes nothing.
func (d *DB) Subscribe(ctx context.Context, token string, s club.Subscription) error {
	if err := s.Check(); err != nil {
		return err
	}
	row := query.Subscription{TokenHash: hashToken(token), Endpoint: s.Endpoint, PublicKey: s.Key, Secret: s.Secret, Language: string(s.Language), Host: s.Host}
	if old, err := d.readers.Subscription(ctx, row.TokenHash); old == row || orMissing(err, nil) != nil {
		return err
	}
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		return t.SaveSubscription(ctx, query.SaveSubscriptionParams(row))
	})
}

// Unsubscribe undoes Subscribe.
func (d *DB) Unsubscribe(ctx context.Context, token string) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error { return t.DeleteSubscription(ctx, hashToken(token)) })
}

func (t *tx) addPushes(ctx context.Context, player account.ID, notice club.NoticeID) error {
	added, err := t.AddPushes(ctx, query.AddPushesParams{NoticeID: notice, Now: t.now, PlayerID: player, Most: maxDevices})
	if added > 0 {
		t.announce(Pusher)
	}
	return err
}

// Push is a notice that has yet to reach one browser.
type Push struct {
	To     club.Subscription
	Player account.ID
	Notice club.Notice
	// Tries counts the times that it has been put off.
	Tries int
	// Now is when it was found to be due.
	Now       time.Time
	tokenHash string
}

// DuePushes lists up to most of the pushes to send now, the longest due first.
func (d *DB) DuePushes(ctx context.Context, most int) ([]Push, error) {
	now := d.now()
	rows, err := d.readers.DuePushes(ctx, query.DuePushesParams{Now: now.UnixMilli(), Most: int64(most)})
	return each(rows, func(row query.DuePushesRow) Push {
		s := row.Subscription
		to := club.Subscription{Endpoint: s.Endpoint, Key: s.PublicKey, Secret: s.Secret, Language: account.Choice(s.Language), Host: s.Host}
		return Push{to, row.NamedNotice.PlayerID, noticeOf(row.NamedNotice), row.Tries, now, s.TokenHash}
	}), err
}

// DropPush forgets a push that has been sent, or is not to be.
func (d *DB) DropPush(ctx context.Context, p Push) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		return t.DeletePush(ctx, query.DeletePushParams{TokenHash: p.tokenHash, NoticeID: p.Notice.ID})
	})
}

// DelayPush has a push tried again after a while.
func (d *DB) DelayPush(ctx context.Context, p Push, by time.Duration) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		return t.DelayPush(ctx, query.DelayPushParams{TokenHash: p.tokenHash, NoticeID: p.Notice.ID, DueAt: t.now + by.Milliseconds()})
	})
}

// DropSubscription forgets a push's browser, and all that was due to it.
func (d *DB) DropSubscription(ctx context.Context, p Push) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error { return t.DeleteEndpoint(ctx, p.To.Endpoint) })
}
