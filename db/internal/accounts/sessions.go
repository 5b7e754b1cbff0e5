package accounts

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"database/sql"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"time"

	"github.com/alexedwards/scs/v2"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
)

// SessionPlayer is the one key that a session holds; its value is an account.ID.
const SessionPlayer = "player"

// Sessions is an scs manager that keeps its state in this database.
// It sets no idle timeout, which would make every page view a write.
func (s Store) Sessions() *scs.SessionManager {
	sessions := scs.New()
	sessions.Store, sessions.Codec = signInStore{s.db}, signInCodec{}
	return sessions
}

// RenewSignIn puts off the end of a sign-in. scs would store it anew, and so end its pushes.
func (s Store) RenewSignIn(ctx context.Context, token string, until time.Time) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		return t.RenewSignIn(ctx, query.RenewSignInParams{TokenHash: store.HashToken(token), ExpiresAt: until.UnixMilli()})
	})
}

// Sign is a mark for a text that only this site can make, in base64url.
func (s Store) Sign(text string) string {
	mark := hmac.New(sha256.New, s.db.Secret)
	mark.Write([]byte(text))
	return base64.RawURLEncoding.EncodeToString(mark.Sum(nil)[:16])
}

// signIn is all there is to a session. It is stored as columns rather than as
// a blob, so that a player's sign-ins can be found and ended together.
type signIn struct {
	Player  account.ID
	Expires int64
}

func (s signIn) pack() ([]byte, error) { return binary.Append(nil, binary.BigEndian, s) }

func unpackSignIn(data []byte) (s signIn, err error) {
	_, err = binary.Decode(data, binary.BigEndian, &s)
	return s, err
}

// signInCodec carries a signIn between scs and signInStore.
type signInCodec struct{}

func (signInCodec) Encode(deadline time.Time, values map[string]any) ([]byte, error) {
	player, ok := values[SessionPlayer].(account.ID)
	if !ok || len(values) != 1 {
		return nil, errors.New("a session holds a player's ID and nothing else")
	}
	return signIn{player, deadline.UnixMilli()}.pack()
}

func (signInCodec) Decode(data []byte) (time.Time, map[string]any, error) {
	s, err := unpackSignIn(data)
	return time.UnixMilli(s.Expires), map[string]any{SessionPlayer: s.Player}, err
}

// signInStore is an scs.Store.
type signInStore struct{ db *store.DB }

func (s signInStore) Find(token string) ([]byte, bool, error) {
	row, err := s.db.Reader.SignIn(context.Background(), query.SignInParams{TokenHash: store.HashToken(token), Now: s.db.Now().UnixMilli()})
	if errors.Is(err, sql.ErrNoRows) {
		return nil, false, nil
	} else if err != nil {
		return nil, false, err
	}
	data, err := signIn{row.PlayerID, row.ExpiresAt}.pack()
	return data, true, err
}

func (s signInStore) Commit(token string, data []byte, expiry time.Time) error {
	session, err := unpackSignIn(data)
	if err != nil {
		return err
	}
	return s.db.Write(context.Background(), func(ctx context.Context, t *store.Tx) error {
		return t.SaveSignIn(ctx, query.SaveSignInParams{TokenHash: store.HashToken(token), PlayerID: session.Player, ExpiresAt: expiry.UnixMilli()})
	})
}

func (s signInStore) Delete(token string) error {
	return s.db.Write(context.Background(), func(ctx context.Context, t *store.Tx) error {
		players, err := t.DeleteSignIn(ctx, store.HashToken(token))
		t.WakePlayers(players...) // so that their streams notice
		return err
	})
}
