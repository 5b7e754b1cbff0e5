package accounts

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/clubs"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/ladders"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
)

// maxTokens is how many API tokens a player may have.
const maxTokens = 10

// These errors say why a token, or becoming a bot, can be refused.
var (
	ErrTooManyTokens = problem.New(problem.Invalid, "too_many_tokens", "you can have at most 10 tokens")
	ErrBotInPlay     = problem.New(problem.Invalid, "bot_in_play",
		"finish your games and tournaments with people before you become a bot")
	ErrBotName = problem.New(problem.Invalid, "bot_name",
		"a bot's name needs a letter, and a moderator cannot be one")
)

// AddToken makes an API token. Only its hash is stored, so it can be shown only this once.
func (s Store) AddToken(ctx context.Context, by account.ID, label string) (account.Token, error) {
	label, err := model.NewTitle(label)
	if err != nil {
		return "", err
	}
	token := account.NewToken()
	return token, s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		own, err := t.TokensOf(ctx, by)
		if err != nil {
			return err
		}
		if len(own) >= maxTokens {
			return ErrTooManyTokens
		}
		return t.AddToken(ctx, query.AddTokenParams{
			PlayerID: by, TokenHash: store.HashToken(string(token)), Title: label, CreatedAt: t.Now,
		})
	})
}

// Tokens lists a player's API tokens, oldest first.
func (s Store) Tokens(ctx context.Context, player account.ID) ([]account.IssuedToken, error) {
	rows, err := s.db.Reader.TokensOf(ctx, player)
	return store.Map(rows, func(row query.TokensOfRow) account.IssuedToken {
		return account.IssuedToken{ID: row.ID, Label: row.Title, Made: store.TimeOf(row.CreatedAt)}
	}), err
}

// RevokeToken deletes one of a player's API tokens, if it is still there.
func (s Store) RevokeToken(ctx context.Context, by account.ID, id account.TokenID) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		t.WakePlayers(by) // so that its streams notice
		return t.DeleteToken(ctx, query.DeleteTokenParams{ID: id, PlayerID: by})
	})
}

// TokenOwner finds the player whom a token belongs to. It returns zero for an unknown token.
func (s Store) TokenOwner(ctx context.Context, token account.Token) (account.ID, error) {
	id, err := s.db.Reader.TokenOwner(store.Uncancelled(ctx), store.HashToken(string(token)))
	return id, store.OrMissing(err, nil)
}

// FitsBot reports whether a name contains a letter, as a bot's must. Pages mark a bot's name wherever it appears, so a
// name of digits alone would put the mark on ordinary numbers.
func FitsBot(name account.Name) bool { return strings.ContainsFunc(string(name), unicode.IsLetter) }

// DeclareBot marks an account as a bot's, permanently. The account loses its challenges and its place on the site's
// ladder, since others took it for a person. Its clubs pass to members who are people.
func (s Store) DeclareBot(ctx context.Context, id account.ID, current account.Password) error {
	if _, err := s.confirm(ctx, id, current); err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		row, err := t.PlayerByID(ctx, id)
		if err != nil || row.Bot {
			return err
		}
		inPlay, err := games.InPlay(ctx, t.Queries, id)
		if err != nil {
			return err
		}
		entered, err := t.UnfinishedEntered(ctx, id)
		if err != nil {
			return err
		}
		switch {
		case row.Moderator || !FitsBot(row.Name):
			return ErrBotName
		case len(entered) > 0 || slices.ContainsFunc(inPlay, func(g games.Stored) bool { return g.Level() == 0 }):
			return ErrBotInPlay
		}
		if err := t.SetBot(ctx, id); err != nil {
			return err
		}
		if err := challenges.EndAll(ctx, t, id, challenges.Anyone); err != nil {
			return err
		}
		if err := ladders.Leave(ctx, t, model.SiteLadder, id); err != nil {
			return err
		}
		return clubs.EnsureOwners(ctx, t, id)
	})
}
