package store

import (
	"cmp"
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// maxDevices is how many of a player's browsers get pushes. Those that signed in last are kept.
const maxDevices = 20

// Notify adds a notice. If it is urgent, and not the player's own doing, it is pushed too.
func (t *Tx) Notify(ctx context.Context, notice query.AddNoticeParams, urgent bool) error {
	t.WakePlayers(notice.PlayerID)
	notice.CreatedAt = t.Now
	id, err := t.AddNotice(ctx, notice)
	if err != nil || !urgent || notice.PlayerID == t.Actor {
		return err
	}
	added, err := t.AddPushes(ctx, query.AddPushesParams{
		NoticeID: id, Now: t.Now, PlayerID: notice.PlayerID, Most: maxDevices,
	})
	if added > 0 {
		t.Wake(model.PusherTopic)
	}
	return err
}

// Tell gives players a notice about a competition. It replaces their last notice of that kind about the same
// other player. If other is zero, the notice names nobody.
func (t *Tx) Tell(
	ctx context.Context, competition game.CompetitionID, kind model.NoticeKind, other account.ID,
	players ...account.ID,
) error {
	for _, player := range players {
		notice := query.AddNoticeParams{
			PlayerID: player, Kind: kind, OtherID: cmp.Or(other, player), CompetitionID: competition,
		}
		if err := t.Notify(ctx, notice, policy.CompetitionPushed(kind)); err != nil {
			return err
		}
	}
	return nil
}
