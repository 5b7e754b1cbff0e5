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
	// maxSought is how many of the newest that fit Seek chooses among.
	maxSought = 200
	// repeatTime is how soon after one Seek another is taken for a double click.
	repeatTime = 3 * time.Second
)

// Listed lists up to most of the lobby's challenges for a player: the live ones, and then the
// newest. It leaves out those across a block or whose challenger is away, and all but one of a
// challenger's on the same terms.
func (s Store) Listed(ctx context.Context, viewer account.ID, most int) ([]model.Challenge, error) {
	rows, err := s.db.Reader.Lobby(ctx, query.LobbyParams{Now: s.db.Now().UnixMilli(), PlayerID: viewer, Most: int64(most)})
	live, liveErr := liveSeeks(ctx, s.db.Reader, viewer, s.db.Now())
	all := append(live, challengesOf(rows, s.db.Now())...)
	return all[:min(len(all), most)], errors.Join(err, liveErr)
}

// Pairing is a game that has begun or, if Game is empty, a challenge that waits.
type Pairing struct {
	Game      game.ID
	Challenge model.ChallengeID
}

// Seek takes the listed challenge on those terms that suits the player best, or else lists one.
// easy is as policy.LiveCandidates has it.
func Seek(ctx context.Context, t *store.Tx, by account.ID, terms game.Terms, easy bool) (Pairing, error) {
	terms.Public = true
	if game, err := justAccepted(ctx, t, by, terms, easy); game != "" || err != nil {
		return Pairing{Game: game}, err
	}
	if terms.IsLive() {
		return seekLive(ctx, t, by, terms, easy)
	}
	seeker, err := t.PlayerByID(ctx, by)
	if err != nil {
		return Pairing{}, err
	}
	rows, err := t.Lobby(ctx, query.LobbyParams{
		Now: t.Now, PlayerID: by, Seeking: 1, Days: terms.Days, Rated: terms.Rated, Rules: terms.Ruleset.String(), Points: terms.Points,
		Low: seeker.Rating - policy.RatingReach, High: seeker.Rating + policy.RatingReach, Most: maxSought,
	})
	if err != nil {
		return Pairing{}, err
	}
	others, own := policy.Candidates(challengesOf(rows, t.Time()), by, seeker.Rating)
	if game, err := acceptFirst(ctx, t, others, by); game != "" || err != nil {
		return Pairing{Game: game}, err
	}
	if own == "" {
		own, err = addChallenge(ctx, t, query.AddChallengeParams{ChallengerID: by, Listed: true}, terms)
	}
	return Pairing{Challenge: own}, err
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

func justAccepted(ctx context.Context, t *store.Tx, by account.ID, terms game.Terms, easy bool) (game.ID, error) {
	inPlay, err := games.InPlay(ctx, t.Queries, by)
	for _, g := range inPlay {
		fits := g.Game.Terms == terms || easy && g.Game.IsLive()
		if g.SeatOf(by) == game.Accepter && fits && g.Rev == 0 && !g.Game.UnderWay() && t.Now-g.CreatedAt < repeatTime.Milliseconds() {
			return g.PublicID, err
		}
	}
	return "", err
}
