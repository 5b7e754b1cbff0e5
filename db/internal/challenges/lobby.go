package challenges

import (
	"context"
	"errors"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

const (
	// maxSought is how many of the newest matching challenges Seek chooses among.
	maxSought = 200
	// repeatTime is how soon after one Seek another is taken for a double click.
	repeatTime = 3 * time.Second
)

// Listed returns the lobby's challenges for a player, up to the number most: first the live ones, and then the newest.
// It leaves out a challenge if either player has blocked the other, or if the challenger is away. Of one challenger's
// challenges on the same terms, it lists only one.
func (s Store) Listed(ctx context.Context, viewer account.ID, most int) ([]model.Challenge, error) {
	rows, err := s.db.Reader.Lobby(ctx, query.LobbyParams{
		Now: s.db.Now().UnixMilli(), PlayerID: viewer, Most: int64(most),
	})
	if err != nil {
		return nil, err
	}
	live, err := liveSeeks(ctx, s.db.Reader, viewer, s.db.Now())
	if err != nil {
		return nil, err
	}
	all := append(live, challengesOf(rows, s.db.Now())...)
	return all[:min(len(all), most)], nil
}

// acceptFirst takes the first challenge whose challenger has room for a game, if there is one.
// It pairs no person with a bot.
func acceptFirst(ctx context.Context, t *store.Tx, candidates []model.Challenge, by account.ID) (game.ID, error) {
	for _, c := range candidates {
		challenger, accepter, err := bots(ctx, t, c, by)
		if err != nil {
			return "", err
		}
		if challenger == accepter && !errors.Is(games.CheckRoom(ctx, t, c.Challenger.ID), games.ErrTooManyGames) {
			return accept(ctx, t, c, by)
		}
	}
	return "", nil
}

// justAccepted finds a game that the player's last click began, so that a double click does not begin two.
func justAccepted(ctx context.Context, t *store.Tx, by account.ID, terms game.Terms, anyClock bool) (game.ID, error) {
	inPlay, err := games.InPlay(ctx, t.Queries, by)
	if err != nil {
		return "", err
	}
	for _, g := range inPlay {
		fits := g.Game.Terms == terms || anyClock && g.Game.IsLive()
		justBegun := g.Rev == 0 && !g.Game.UnderWay() && t.Now-g.CreatedAt < repeatTime.Milliseconds()
		if g.SeatOf(by) == game.Accepter && fits && justBegun {
			return g.PublicID, nil
		}
	}
	return "", nil
}

// Seek takes the listed challenge on those terms whose challenger is nearest in rating, or else lists one.
// With anyClock, a player who seeks a live game also takes any other unrated one with a usual clock.
func (s Store) Seek(ctx context.Context, by account.ID, terms game.Terms, anyClock bool) (model.Pairing, error) {
	return store.Written(ctx, s.db, func(ctx context.Context, t *store.Tx) (model.Pairing, error) {
		return seek(ctx, t, by, terms, anyClock && terms.IsLive())
	})
}

func seek(ctx context.Context, t *store.Tx, by account.ID, terms game.Terms, anyClock bool) (model.Pairing, error) {
	terms.Public = true
	begun, err := justAccepted(ctx, t, by, terms, anyClock)
	if err != nil {
		return model.Pairing{}, err
	}
	if begun != "" {
		return model.Pairing{Game: begun}, nil
	}
	if terms.IsLive() {
		return seekLive(ctx, t, by, terms, anyClock)
	}
	seeker, err := t.PlayerByID(ctx, by)
	if err != nil {
		return model.Pairing{}, err
	}
	rows, err := t.Lobby(ctx, query.LobbyParams{
		Now: t.Now, PlayerID: by, Seeking: 1, Most: maxSought,
		Days: terms.Days, Rated: terms.Rated, Rules: terms.Ruleset.String(), Points: terms.Points,
		Low: seeker.Rating - policy.RatingReach, High: seeker.Rating + policy.RatingReach,
	})
	if err != nil {
		return model.Pairing{}, err
	}
	others, own := policy.Candidates(challengesOf(rows, t.Time()), by, seeker.Rating)
	begun, err = acceptFirst(ctx, t, others, by)
	if err != nil {
		return model.Pairing{}, err
	}
	if begun != "" {
		return model.Pairing{Game: begun}, nil
	}
	if own == "" {
		own, err = addChallenge(ctx, t, query.AddChallengeParams{ChallengerID: by, Listed: true}, terms)
	}
	return model.Pairing{Challenge: own}, err
}
