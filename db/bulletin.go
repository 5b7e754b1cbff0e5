package db

import (
	"cmp"
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// badges is those of all members, as of one count of their changes.
type badges struct {
	version int64
	byName  map[account.Name]model.Badge
}

// Bulletin is read for every page. The commands that change it run in another process, so only
// the file can say whether the badges that are kept in memory still hold.
func (d *DB) Bulletin(ctx context.Context) (model.Bulletin, error) {
	ctx = store.Uncancelled(ctx)
	row, err := d.core.Reader.SiteNews(ctx)
	if err != nil {
		return model.Bulletin{}, err
	}
	known := d.badges.Load()
	if known == nil || known.version != row.Badges {
		known = &badges{row.Badges, map[account.Name]model.Badge{}}
		bots, botsErr := d.core.Reader.Bots(ctx)
		moderators, moderatorsErr := d.core.Reader.Moderators(ctx)
		if err := errors.Join(botsErr, moderatorsErr); err != nil {
			return model.Bulletin{}, err
		}
		for _, name := range bots {
			known.byName[name] = model.BotBadge
		}
		for _, m := range moderators {
			known.byName[m.Name] = model.ModeratorBadge
		}
		d.badges.Store(known)
	}
	return model.Bulletin{Banner: model.Banner{Text: row.Banner, Turkish: row.TurkishBanner}, Badges: known.byName}, nil
}

// SetBanner replaces the host's word to everyone. The zero Banner is none.
func (d *DB) SetBanner(ctx context.Context, typed model.Banner) error {
	text, textErr := model.NewText(typed.Text)
	turkish, turkishErr := model.NewText(typed.Turkish)
	if err := cmp.Or(textErr, turkishErr); err != nil {
		return err
	}
	return d.core.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		return t.SetBanner(ctx, query.SetBannerParams{Banner: text, TurkishBanner: turkish})
	})
}
