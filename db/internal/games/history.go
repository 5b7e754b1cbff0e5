package games

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
	"strings"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// FinishedGames lists up to most of a player's finished games, newest first and
// without their turns. A match is listed once it is over, as its last game.
// If before is set, the list goes on from that game.
func (s Store) FinishedGames(
	ctx context.Context, player account.ID, filter model.HistoryFilter, before game.ID, most int,
) ([]game.Snapshot, error) {
	stored, err := s.finished(ctx, player, filter, before, most)
	if err != nil {
		return nil, err
	}
	games := s.seenBy(player, stored)
	for i, g := range stored {
		if games[i].MatchGames, err = g.parts(ctx, s.db.Reader); err != nil {
			return nil, err
		}
	}
	return games, nil
}

// EveryFinishedGame is FinishedGames with no limit, with the turns, and with all the games of a
// match, oldest first. It holds only a few games at a time, and no transaction while the caller has one.
func (s Store) EveryFinishedGame(
	ctx context.Context, player account.ID, filter model.HistoryFilter,
) iter.Seq2[game.Snapshot, error] {
	const batch = 100
	return func(yield func(game.Snapshot, error) bool) {
		for before, full := game.ID(""), true; full; {
			stored, err := s.finished(ctx, player, filter, before, batch)
			if err != nil {
				yield(game.Snapshot{}, err)
				return
			}
			for _, g := range stored {
				match, err := g.MatchGames(ctx, s.db.Reader)
				if err != nil {
					yield(game.Snapshot{}, err)
					return
				}
				games, err := s.wholeMatch(ctx, s.db.Reader, match, player, model.All)
				if err != nil {
					yield(game.Snapshot{}, err)
					return
				}
				for _, game := range games {
					if !yield(game, nil) {
						return
					}
				}
				before = g.PublicID
			}
			full = len(stored) == batch
		}
	}
}

// These name lists in the table listed_games, which also has one for each result.
const finishedList, ratedList, casualList, computerList = "finished", "rated", "casual", "computer"

// narrowestList is the list to read for a filter that names no opponent.
func narrowestList(f model.HistoryFilter) string {
	switch {
	case f.Standing != "":
		return string(f.Standing)
	case f.Rated == nil:
		return finishedList
	case *f.Rated:
		return ratedList
	default:
		return casualList
	}
}

func (s Store) finished(
	ctx context.Context, player account.ID, f model.HistoryFilter, before game.ID, most int,
) ([]Stored, error) {
	page := query.FinishedGamesParams{
		PlayerID: player, Since: max(1, store.MillisOf(f.Since)), EndedAt: math.MaxInt64, Standing: f.Standing,
		List: narrowestList(f), OrRated: true, Most: int64(most),
	}
	if f.Rated != nil {
		page.Rated, page.OrRated = *f.Rated, *f.Rated
	}
	if !f.Until.IsZero() {
		page.EndedAt = f.Until.UnixMilli()
	}
	if possible, err := s.narrowToOpponent(ctx, &page, f.Opponent); err != nil || !possible {
		return nil, err
	}
	if before != "" {
		last, err := Load(ctx, s.db.Reader, before)
		if err != nil {
			return nil, err
		}
		if ended := last.seats[game.Challenger].EndedAt; ended < page.EndedAt {
			page.EndedAt, page.GameID = ended, last.ID
		}
	}
	if page.Pattern != "" {
		return s.finishedByPattern(ctx, page)
	}
	return decodeGames(s.db.Reader.FinishedGames(ctx, page))
}

// fewOpponents is up to how many opponents' lists a search by a part of a name merges.
const fewOpponents = 8

// finishedByPattern reads only the games with the opponents who match, if they are few. If they are many, it reads
// all of the player's games until the page is full.
func (s Store) finishedByPattern(ctx context.Context, page query.FinishedGamesParams) ([]Stored, error) {
	opponents, err := s.db.Reader.OpponentsLike(ctx, query.OpponentsLikeParams{
		PlayerID: page.PlayerID, Pattern: page.Pattern, Most: fewOpponents + 1,
	})
	if err != nil {
		return nil, err
	}
	if len(opponents) > fewOpponents {
		return decodeGames(s.db.Reader.FinishedGames(ctx, page))
	}
	var all []Stored
	for _, opponent := range opponents {
		page.List, page.Opponent, page.Pattern = finishedList, opponent, ""
		games, err := decodeGames(s.db.Reader.FinishedGames(ctx, page))
		if err != nil {
			return nil, err
		}
		all = append(all, games...)
	}
	slices.SortFunc(all, func(a, b Stored) int {
		return cmp.Or(cmp.Compare(b.seats[0].EndedAt, a.seats[0].EndedAt), cmp.Compare(b.ID, a.ID))
	})
	return all[:min(len(all), int(page.Most))], nil
}

// narrowToOpponent reports whether the search can match anyone. A level of the computer is always a whole name.
func (s Store) narrowToOpponent(
	ctx context.Context, page *query.FinishedGamesParams, search model.OpponentSearch,
) (bool, error) {
	if search == "" {
		return true, nil
	}
	words, whole := search.Words()
	if len(words) == 0 {
		return false, nil
	}
	var key account.Key
	for _, word := range words {
		key += word
	}
	named, err := s.db.Reader.PlayerByKey(ctx, key)
	if store.OrMissing(err, nil) != nil {
		return false, err
	}
	switch {
	case named.Level != 0 || whole && len(words) == 1 && named.Kind == account.Member:
		page.List, page.Opponent = finishedList, named.ID
	case key.Reserved():
		page.List = computerList
	case whole:
		page.Pattern = key.Plain() + " " // a guest's key is their nickname, run together, and a space
	default:
		page.Pattern = "*" + strings.Join(store.Map(words, account.Key.Plain), "*") + "*"
	}
	return true, nil
}
