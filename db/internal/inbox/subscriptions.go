package inbox

import (
	"context"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// Subscribe has notices pushed to the browser that is signed in with a token. A
// repeat writes nothing.
func (s Store) Subscribe(ctx context.Context, token string, to model.Subscription) error {
	if err := to.Check(); err != nil {
		return err
	}
	row := query.Subscription{
		TokenHash: store.HashToken(token), Endpoint: to.Endpoint, PublicKey: to.Key, Secret: to.Secret,
		Language: string(to.Language), Host: to.Host,
	}
	if old, err := s.db.Reader.Subscription(ctx, row.TokenHash); old == row || store.OrMissing(err, nil) != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		return t.SaveSubscription(ctx, query.SaveSubscriptionParams(row))
	})
}

// Unsubscribe undoes Subscribe.
func (s Store) Unsubscribe(ctx context.Context, token string) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		return t.DeleteSubscription(ctx, store.HashToken(token))
	})
}
