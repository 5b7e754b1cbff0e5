package db

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/inbox"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// PushKeys is the pair that the site signs its pushes with, in base64url.
type PushKeys struct{ Public, Private string }

// PushKeys returns the site's stored keys. If it has none yet, it first stores fresh.
func (d *DB) PushKeys(ctx context.Context, fresh PushKeys) (PushKeys, error) {
	return store.Written(ctx, d.core, func(ctx context.Context, t *store.Tx) (PushKeys, error) {
		err := t.OfferPushKeys(ctx, query.OfferPushKeysParams{PushPublic: fresh.Public, PushPrivate: fresh.Private})
		if err != nil {
			return PushKeys{}, err
		}
		row, err := t.PushKeys(ctx)
		return PushKeys{row.PushPublic, row.PushPrivate}, err
	})
}

// Push is a notice that has yet to reach one browser.
type Push struct {
	To     model.Subscription
	Player account.ID
	Notice model.Notice
	// Tries counts the times that it has been put off.
	Tries int
	// Now is when it was found to be due.
	Now       time.Time
	tokenHash string
}

// DuePushes lists up to most of the pushes to send now, the longest due first.
func (d *DB) DuePushes(ctx context.Context, most int) ([]Push, error) {
	now := d.core.Now()
	rows, err := d.core.Reader.DuePushes(ctx, query.DuePushesParams{Now: now.UnixMilli(), Most: int64(most)})
	if err != nil {
		return nil, err
	}
	due := store.Map(rows, func(row query.DuePushesRow) Push {
		s := row.Subscription
		to := model.Subscription{
			Endpoint: s.Endpoint, Key: s.PublicKey, Secret: s.Secret, Language: account.Choice(s.Language), Host: s.Host,
		}
		return Push{
			To: to, Player: row.NamedNotice.PlayerID, Notice: inbox.NoticeOf(row.NamedNotice), Tries: row.Tries, Now: now,
			tokenHash: s.TokenHash,
		}
	})
	for i := range due {
		if err := challenges.AddTerms(ctx, d.core.Reader, &due[i].Notice); err != nil {
			return nil, err
		}
	}
	return due, nil
}

// DropPush forgets a push that has been sent, or is not to be.
func (d *DB) DropPush(ctx context.Context, p Push) error {
	return d.core.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		return t.DeletePush(ctx, query.DeletePushParams{TokenHash: p.tokenHash, NoticeID: p.Notice.ID})
	})
}

// DelayPush has a push tried again after a while.
func (d *DB) DelayPush(ctx context.Context, p Push, by time.Duration) error {
	return d.core.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		return t.DelayPush(ctx, query.DelayPushParams{
			TokenHash: p.tokenHash, NoticeID: p.Notice.ID, DueAt: t.Now + by.Milliseconds(),
		})
	})
}

// DropSubscription forgets a push's browser, and all that was due to it.
func (d *DB) DropSubscription(ctx context.Context, p Push) error {
	return d.core.Write(ctx, func(ctx context.Context, t *store.Tx) error { return t.DeleteEndpoint(ctx, p.To.Endpoint) })
}
