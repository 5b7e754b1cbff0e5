package challenges

import (
	"context"
	"errors"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/match"
)

const (
	// maxSought is how many of the newest that fit Seek chooses among.
	maxSought = 200
	// repeatTime is how soon after one Seek another is taken for a double click.
	repeatTime = 3 * time.Second
)

// Listed lists up to most of the lobby's challenges for a player, newest first. It leaves out
// those across a block or from someone on vacation, and all but one of a challenger's on the same terms.
func (s Store) Listed(ctx context.Context, viewer account.ID, most int) ([]club.Challenge, error) {
	rows, err := s.Reader.Lobby(ctx, query.LobbyParams{Now: s.Now().UnixMilli(), PlayerID: viewer, Most: int64(most)})
	return challengesOf(rows, s.Now()), err
}

// Pairing is a game that has begun or, if Game is empty, a challenge that waits.
type Pairing struct {
	Game      match.ID
	Challenge club.ChallengeID
}

// Seek takes the listed challenge on those terms that suits the player best, or else lists one.
func Seek(ctx context.Context, t *store.Tx, by account.ID, terms match.Terms) (Pairing, error) {
	if game, err := justAccepted(ctx, t, by, terms); game != "" || err != nil {
		return Pairing{Game: game}, err
	}
	seeker, err := t.PlayerByID(ctx, by)
	if err != nil {
		return Pairing{}, err
	}
	rows, err := t.Lobby(ctx, query.LobbyParams{
		Now: t.Now, PlayerID: by, Seeking: 1, Days: terms.Days, Rated: terms.Rated, Rules: store.RulesetName(terms.Ruleset), Points: terms.Points,
		Low: seeker.Rating - policy.RatingReach, High: seeker.Rating + policy.RatingReach, Most: maxSought,
	})
	if err != nil {
		return Pairing{}, err
	}
	others, own := policy.Candidates(challengesOf(rows, t.Time()), by, seeker.Rating)
	for _, c := range others {
		if !errors.Is(games.CheckRoom(ctx, t, c.Challenger.ID), games.ErrTooManyGames) {
			game, err := accept(ctx, t, c, by)
			return Pairing{Game: game}, err
		}
	}
	if own == "" {
		own, err = addChallenge(ctx, t, query.AddChallengeParams{ChallengerID: by, Listed: true}, terms)
	}
	return Pairing{Challenge: own}, err
}

func justAccepted(ctx context.Context, t *store.Tx, by account.ID, terms match.Terms) (match.ID, error) {
	inPlay, err := games.InPlay(ctx, t.Queries, by)
	for _, g := range inPlay {
		if g.SeatOf(by) == match.Accepter && g.Match.Terms == terms && g.Rev == 0 && !g.Match.UnderWay() && t.Now-g.CreatedAt < repeatTime.Milliseconds() {
			return g.PublicID, err
		}
	}
	return "", err
}
