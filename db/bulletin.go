package db

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// badges caches every member's badge. version is the database's count of changes to them when they were read.
type badges struct {
	version int64
	byName  map[account.Name]model.Badge
}

// Bulletin returns the banner and the badges, which every page needs. The host's commands change them from
// another process, so it asks the file each time whether the cached badges still hold.
func (d *DB) Bulletin(ctx context.Context) (model.Bulletin, error) {
	ctx = store.Uncancelled(ctx)
	row, err := d.core.Reader.SiteNews(ctx)
	if err != nil {
		return model.Bulletin{}, err
	}
	return d.bulletinOf(ctx, row)
}

func (d *DB) bulletinOf(ctx context.Context, row query.SiteNewsRow) (model.Bulletin, error) {
	known := d.badges.Load()
	if known == nil || known.version != row.Badges {
		known = &badges{row.Badges, map[account.Name]model.Badge{}}
		bots, err := d.core.Reader.Bots(ctx)
		if err != nil {
			return model.Bulletin{}, err
		}
		moderators, err := d.core.Reader.Moderators(ctx)
		if err != nil {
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

// SetBanner replaces the host's message on every page. The zero Banner removes it.
func (d *DB) SetBanner(ctx context.Context, typed model.Banner) error {
	banner, err := model.NewBanner(typed)
	if err != nil {
		return err
	}
	return d.core.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		return t.SetBanner(ctx, query.SetBannerParams{Banner: banner.Text, TurkishBanner: banner.Turkish})
	})
}
