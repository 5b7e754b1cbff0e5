package db

import (
	"context"
	"path/filepath"
	"testing"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

func TestAWriteThatLeavesAResultUnrecordedIsRolledBack(t *testing.T) {
	d := open(t, filepath.Join(t.TempDir(), "tavla.db"))
	err := d.core.Write(t.Context(), func(ctx context.Context, tx *store.Tx) error {
		tx.Unrecorded = append(tx.Unrecorded, "ended")
		return tx.SetBanner(ctx, query.SetBannerParams{Banner: "stored"})
	})
	if banner := must(d.Bulletin(t.Context())).Banner; err == nil || banner != (model.Banner{}) {
		t.Errorf("the write returned %v, and left the banner %v", err, banner)
	}
}
