package moderation

import (
	"context"
	"strings"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
)

// ErrOnAdmin keeps an admin from taking over or dismissing another.
var ErrOnAdmin = problem.New(problem.Forbidden, "on_admin", "an admin cannot act on an admin")

// asAdmin runs a write for an admin. The route has checked their role, but it may have been taken away since.
func (s Store) asAdmin(
	ctx context.Context, by account.ID, work func(ctx context.Context, t *store.Tx, admin query.Player) error,
) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		admin, err := t.PlayerByID(ctx, by)
		if err != nil {
			return err
		}
		if !admin.Admin {
			return model.ErrNotSiteAdmin
		}
		return work(ctx, t, admin)
	})
}

// memberToActOn finds a member who is not an admin.
func memberToActOn(ctx context.Context, t *store.Tx, id account.ID) (query.Player, error) {
	member, err := players.MemberByID(ctx, t.Queries, id)
	if err == nil && member.Admin {
		err = ErrOnAdmin
	}
	return member, err
}

// SetModeratorAs is SetModerator for an admin.
func (s Store) SetModeratorAs(ctx context.Context, by, id account.ID, is bool) error {
	return s.asAdmin(ctx, by, func(ctx context.Context, t *store.Tx, admin query.Player) error {
		member, err := memberToActOn(ctx, t, id)
		if err != nil {
			return err
		}
		return setModerator(ctx, t, admin.Name, member, is)
	})
}

// IssueRecoveryCode replaces a member's recovery code for an admin, and tells the member. Their password and their
// sign-ins stay until the code is used.
func (s Store) IssueRecoveryCode(ctx context.Context, by, id account.ID) (account.RecoveryCode, error) {
	code := account.NewRecoveryCode()
	return code, s.asAdmin(ctx, by, func(ctx context.Context, t *store.Tx, admin query.Player) error {
		member, err := memberToActOn(ctx, t, id)
		if err != nil {
			return err
		}
		if err := t.SetRecoveryHash(ctx, query.SetRecoveryHashParams{ID: id, RecoveryHash: code.Hash()}); err != nil {
			return err
		}
		return logAct(ctx, t, admin.Name, member, model.IssueCode, "")
	})
}

// SetBannerAs replaces the message on every page for an admin, and logs its text. The zero Banner removes it.
func (s Store) SetBannerAs(ctx context.Context, by account.ID, typed model.Banner) error {
	banner, err := model.NewBanner(typed)
	if err != nil {
		return err
	}
	kind := model.SetBanner
	if banner == (model.Banner{}) {
		kind = model.ClearBanner
	}
	return s.asAdmin(ctx, by, func(ctx context.Context, t *store.Tx, admin query.Player) error {
		shown, err := t.SiteNews(ctx)
		if err != nil || banner == (model.Banner{Text: shown.Banner, Turkish: shown.TurkishBanner}) {
			return err
		}
		if err := t.SetBanner(ctx, query.SetBannerParams{Banner: banner.Text, TurkishBanner: banner.Turkish}); err != nil {
			return err
		}
		return logAct(ctx, t, admin.Name, admin, kind, strings.TrimSpace(banner.Text+"\n"+banner.Turkish))
	})
}

// LogDownload logs that an admin is being sent a backup.
func (s Store) LogDownload(ctx context.Context, by account.ID) error {
	return s.asAdmin(ctx, by, func(ctx context.Context, t *store.Tx, admin query.Player) error {
		return logAct(ctx, t, admin.Name, admin, model.DownloadBackup, "")
	})
}
