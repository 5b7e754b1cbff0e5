package db

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

const (
	// ratingReach is how far apart Seek lets two ratings be.
	ratingReach = 400
	// maxSought is how many of the newest that fit Seek chooses among.
	maxSought = 200
	// repeatTime is how soon after one Seek another is taken for a double click.
	repeatTime = 3 * time.Second
)

// Pairing is a game that has begun or, if Game is empty, a challenge that waits.
type Pairing struct {
	Game      match.ID
	Challenge club.ChallengeID
}

// Listed lists up to most of the lobby's challenges for a player, newest first. It leaves out
// those across a block or from someone on vacation, and all but one of a challenger's on the same terms.
func (d *DB) Listed(ctx context.Context, viewer account.ID, most int) ([]club.Challenge, error) {
	rows, err := d.readers.Lobby(ctx, query.LobbyParams{Now: d.now().UnixMilli(), PlayerID: viewer, Most: int64(most)})
	return challengesOf(rows, d.now()), err
}

// Seek takes the listed challenge on those terms that is nearest the player's
// rating, or else lists one.
func (d *DB) Seek(ctx context.Context, by account.ID, terms match.Terms) (Pairing, error) {
	return written(ctx, d, func(ctx context.Context, t *tx) (found Pairing, err error) {
		if found.Game, err = t.justAccepted(ctx, by, terms); found.Game != "" || err != nil {
			return found, err
		}
		seeker, err := t.PlayerByID(ctx, by)
		if err != nil {
			return found, err
		}
		rows, err := t.Lobby(ctx, query.LobbyParams{
			Now: t.now, PlayerID: by, Seeking: 1, Days: terms.Days, Rated: terms.Rated, Rules: rulesetName(terms.Ruleset), Points: terms.Points,
			Low: seeker.Rating - ratingReach, High: seeker.Rating + ratingReach, Most: maxSought,
		})
		if err != nil {
			return found, err
		}
		listed := challengesOf(rows, t.time())
		gap := func(c club.Challenge) float64 { return math.Abs(c.Challenger.Rating.Points - seeker.Rating) }
		slices.SortFunc(listed, func(a, b club.Challenge) int {
			return cmp.Or(cmp.Compare(gap(a), gap(b)), a.Expires.Compare(b.Expires))
		})
		for _, c := range listed {
			switch {
			case c.Challenger.ID == by:
				found.Challenge = c.ID
			case !errors.Is(t.checkRoom(ctx, c.Challenger.ID), ErrTooManyGames):
				game, err := t.accept(ctx, c, by)
				return Pairing{Game: game}, err
			}
		}
		if found.Challenge == "" {
			found.Challenge, err = t.addChallenge(ctx, query.AddChallengeParams{ChallengerID: by, Listed: true}, terms)
		}
		return found, err
	})
}

func (t *tx) justAccepted(ctx context.Context, by account.ID, terms match.Terms) (match.ID, error) {
	games, err := decodeGames(t.OpenGames(ctx, by))
	for _, g := range games {
		if g.seatOf(by) == match.Accepter && g.match.Terms == terms && g.Rev == 0 && !g.match.UnderWay() && t.now-g.CreatedAt < repeatTime.Milliseconds() {
			return g.PublicID, err
		}
	}
	return "", err
}
