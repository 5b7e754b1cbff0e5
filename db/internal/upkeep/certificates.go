package upkeep

import (
	"context"

	"golang.org/x/crypto/acme/autocert"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
)

// Certificates keeps what autocert gets in this database, so the site is still one file.
func (s Store) Certificates() autocert.Cache { return certificateStore(s) }

type certificateStore struct{ db *store.DB }

func (s certificateStore) Get(ctx context.Context, key string) ([]byte, error) {
	data, err := s.db.Reader.Certificate(ctx, key)
	return data, store.OrMissing(err, autocert.ErrCacheMiss)
}

func (s certificateStore) Put(ctx context.Context, key string, data []byte) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		return t.SaveCertificate(ctx, query.SaveCertificateParams{CacheKey: key, Data: data})
	})
}

func (s certificateStore) Delete(ctx context.Context, key string) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error { return t.DeleteCertificate(ctx, key) })
}
