package db

import (
	"context"

	"golang.org/x/crypto/acme/autocert"

	"zarsiztavla/db/internal/query"
)

// Certificates keeps what autocert gets in this database, so the site is still one file.
func (d *DB) Certificates() autocert.Cache { return certificateStore{d} }

type certificateStore struct{ db *DB }

func (s certificateStore) Get(ctx context.Context, key string) ([]byte, error) {
	data, err := s.db.readers.Certificate(ctx, key)
	return data, orMissing(err, autocert.ErrCacheMiss)
}

func (s certificateStore) Put(ctx context.Context, key string, data []byte) error {
	return s.db.write(ctx, func(ctx context.Context, t *tx) error {
		return t.SaveCertificate(ctx, query.SaveCertificateParams{CacheKey: key, Data: data})
	})
}

func (s certificateStore) Delete(ctx context.Context, key string) error {
	return s.db.write(ctx, func(ctx context.Context, t *tx) error { return t.DeleteCertificate(ctx, key) })
}
