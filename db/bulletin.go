package db

import (
	"cmp"
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
)

// badges is those of all members, as of one count of their changes.
type badges struct {
	version int64
	byName  map[account.Name]club.Badge
}

// Bulletin is read for every page. The commands that change it run in another process, so only
// the file can say whether the badges that are kept in memory still hold.
func (d *DB) Bulletin(ctx context.Context) (club.Bulletin, error) {
	ctx = store.Uncancelled(ctx)
	row, err := d.core.Reader.SiteNews(ctx)
	if err != nil {
		return club.Bulletin{}, err
	}
	known := d.badges.Load()
	if known == nil || known.version != row.Badges {
		known = &badges{row.Badges, map[account.Name]club.Badge{}}
		bots, botsErr := d.core.Reader.Bots(ctx)
		moderators, moderatorsErr := d.core.Reader.Moderators(ctx)
		if err := errors.Join(botsErr, moderatorsErr); err != nil {
			return club.Bulletin{}, err
		}
		for _, name := range bots {
			known.byName[name] = club.BotBadge
		}
		for _, m := range moderators {
			known.byName[m.Name] = club.ModeratorBadge
		}
		d.badges.Store(known)
	}
	return club.Bulletin{Banner: club.Banner{Text: row.Banner, Turkish: row.TurkishBanner}, Badges: known.byName}, nil
}

// SetBanner replaces the host's word to everyone. The zero Banner is none.
func (d *DB) SetBanner(ctx context.Context, typed club.Banner) error {
	text, textErr := club.NewText(typed.Text)
	turkish, turkishErr := club.NewText(typed.Turkish)
	if err := cmp.Or(textErr, turkishErr); err != nil {
		return err
	}
	return d.core.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		return t.SetBanner(ctx, query.SetBannerParams{Banner: text, TurkishBanner: turkish})
	})
}
