package challenges

import (
	"context"
	"errors"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

const (
	// announceAfter is how long a seek waits for someone who is on the site, before anyone else is told of it.
	announceAfter = 5 * time.Second
	// announcerRest is how long after making a seek that was announced a player has no other announced.
	announcerRest = 15 * time.Minute
	// maxAnnounced is how many seeks one call of AnnounceSeeks deals with, and maxTold how many are told of each.
	maxAnnounced = 5
	maxTold      = 20
)

// SeekAlert reports whether a player has asked to be told when someone wants a live game.
func (s Store) SeekAlert(ctx context.Context, player account.ID) (model.SeekAlert, error) {
	toldAt, err := s.db.Reader.SeekAlert(ctx, player)
	if err != nil {
		return model.SeekAlert{}, store.OrMissing(err, nil)
	}
	return model.SeekAlert{On: true, Told: store.TimeOf(toldAt)}, nil
}

// SetSeekAlert has a member told when someone wants a live game, or no longer.
func (s Store) SetSeekAlert(ctx context.Context, player account.ID, on bool) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		t.WakePlayers(player)
		if !on {
			if err := t.DeleteSeekAlert(ctx, player); err != nil {
				return err
			}
			return t.RetireSeekNotices(ctx, player)
		}
		switch row, err := t.PlayerByID(ctx, player); {
		case err != nil:
			return err
		case row.Kind != account.Member: // The account was deleted while the request was running.
			return model.ErrNotFound
		case row.Bot:
			return players.ErrPeopleOnly
		default:
			return t.AddSeekAlert(ctx, player)
		}
	})
}

// AnnounceSeeks tells those who have asked for it of the live seeks that nobody has taken. It searches on a reader, so
// the writer's work does not grow with the number who have asked.
func AnnounceSeeks(ctx context.Context, d *store.DB) error {
	now := d.Now()
	seeks, err := d.Reader.SeeksToAnnounce(ctx, query.SeeksToAnnounceParams{
		Attended: attendedAfter(now), MadeBy: now.Add(-announceAfter).UnixMilli(),
		Since: now.Add(-announcerRest).UnixMilli(), Most: maxAnnounced,
	})
	if err != nil {
		return err
	}
	var failures error
	announced := map[account.ID]bool{}
	for _, id := range seeks {
		seek, err := loadChallenge(ctx, d.Reader, id, now)
		if err == nil && !announced[seek.Challenger.ID] {
			announced[seek.Challenger.ID] = true
			err = announce(ctx, d, seek)
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

// announce tells of a seek those who have gone longest without being told of one.
func announce(ctx context.Context, d *store.DB, seek model.Challenge) error {
	now := d.Now()
	audience, err := d.Reader.SeekAudience(ctx, query.SeekAudienceParams{
		Seeker: seek.Challenger.ID, Now: now.UnixMilli(), ToldBy: now.Add(-model.SeekAlertRest).UnixMilli(), Most: maxTold,
	})
	if err != nil {
		return err
	}
	return d.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		seek, err := loadChallenge(ctx, t.Queries, seek.ID, t.Time())
		if err != nil || seek.Status != model.Open || seek.Unattended {
			return err
		}
		marked, err := t.MarkAnnounced(ctx, query.MarkAnnouncedParams{ID: seek.ID, Now: t.Now})
		if err != nil || marked == 0 {
			return err
		}
		for _, player := range audience {
			if err := tellOfSeek(ctx, t, seek, player); err != nil {
				return err
			}
		}
		return nil
	})
}

// tellOfSeek gives a player a notice and a push, if they could take the seek and have not been told of one lately.
func tellOfSeek(ctx context.Context, t *store.Tx, seek model.Challenge, player account.ID) error {
	if free, err := couldTake(ctx, t, seek, player); err != nil || !free {
		return err
	}
	marked, err := t.MarkTold(ctx, query.MarkToldParams{
		PlayerID: player, Now: t.Now, ToldBy: t.Now - model.SeekAlertRest.Milliseconds(),
	})
	if err != nil || marked == 0 {
		return err
	}
	return t.Notify(ctx, query.AddNoticeParams{
		PlayerID: player, Kind: model.Sought, OtherID: seek.Challenger.ID, ChallengeID: store.ChallengeKey(seek.ID),
	}, true)
}

// couldTake reports whether a player could accept a seek now. One who has a seek of their own is shown the others on
// its page, and so counts as unable.
func couldTake(ctx context.Context, t *store.Tx, seek model.Challenge, player account.ID) (bool, error) {
	if row, err := t.PlayerByID(ctx, player); err != nil || row.Suspended || row.Bot {
		return false, err
	}
	if blocked, err := players.Blocked(ctx, t.Queries, player, seek.Challenger.ID); err != nil || blocked {
		return false, err
	}
	if busy, err := t.InLiveGame(ctx, player); err != nil || busy {
		return false, err
	}
	if own, err := ownLiveSeeks(ctx, t.Queries, player, t.Time()); err != nil || len(own) > 0 {
		return false, err
	}
	err := games.CheckRoom(ctx, t, player)
	if errors.Is(err, games.ErrTooManyGames) {
		return false, nil
	}
	return err == nil, err
}

// wakeTold wakes those who were told of a seek, whose notices are about to go.
func wakeTold(ctx context.Context, t *store.Tx, c model.Challenge) error {
	if !c.LiveSeek() {
		return nil
	}
	told, err := t.ToldOfSeek(ctx, store.ChallengeKey(c.ID))
	t.WakePlayers(told...)
	return err
}

// AddTerms fills in the terms of a notice that tells of a seek or an invitation. It leaves any other as it is.
func AddTerms(ctx context.Context, q *query.Queries, n *model.Notice) error {
	if n.Kind != model.Sought && n.Kind != model.Challenged && n.Kind != model.Rematch {
		return nil
	}
	c, err := loadChallenge(ctx, q, n.Challenge, n.Created)
	n.Terms = c.Terms
	return err
}
