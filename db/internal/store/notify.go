package store

import (
	"context"

	"zarsiztavla/db/internal/query"
)

// maxDevices is how many of a player's browsers get pushes: the latest to sign in.
const maxDevices = 20

// Notify adds a notice. If it is urgent, and not the player's own doing, it is pushed too.
func (t *Tx) Notify(ctx context.Context, notice query.AddNoticeParams, urgent bool) error {
	t.WakePlayers(notice.PlayerID)
	notice.CreatedAt = t.Now
	id, err := t.AddNotice(ctx, notice)
	if err != nil || !urgent || notice.PlayerID == t.Actor {
		return err
	}
	added, err := t.AddPushes(ctx, query.AddPushesParams{NoticeID: id, Now: t.Now, PlayerID: notice.PlayerID, Most: maxDevices})
	if added > 0 {
		t.Wake(Pusher)
	}
	return err
}
