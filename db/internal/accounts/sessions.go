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

// Sessions is an scs manager that keeps its state in this database.
// It sets no idle timeout, which would make every page view a write.
func (s Store) Sessions() *scs.SessionManager {
	sessions := scs.New()
	sessions.Store, sessions.Codec = signInStore(s), signInCodec{}
	sessions.HashTokenInStore = true // with the same hash as store.HashToken, by which subscriptions name a sign-in
	return sessions
}

// RenewSignIn moves the end of a session. It never brings back one that has been ended meanwhile.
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
	player, ok := values[account.SessionPlayer].(account.ID)
	if !ok {
		return nil, errors.New("a session must hold a player's ID")
	}
	for key := range values {
		if key != account.SessionPlayer {
			return nil, errors.New("a session has no column for " + key)
		}
	}
	return signIn{Player: player, Expires: deadline.UnixMilli()}.pack()
}

func (signInCodec) Decode(data []byte) (time.Time, map[string]any, error) {
	s, err := unpackSignIn(data)
	if err != nil {
		return time.Time{}, nil, err
	}
	return time.UnixMilli(s.Expires), map[string]any{account.SessionPlayer: s.Player}, nil
}

// signInStore is an scs.Store, whose CommitCtx and DeleteCtx scs prefers. A browser that hangs up
// cannot cancel the storing or the ending of its sign-in, since no write is ever cancelled.
type signInStore struct{ db *store.DB }

func (s signInStore) Find(tokenHash string) ([]byte, bool, error) {
	params := query.SignInParams{TokenHash: tokenHash, Now: s.db.Now().UnixMilli()}
	row, err := s.db.Reader.SignIn(context.Background(), params)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, false, nil
	}
	if err != nil {
		return nil, false, err
	}
	data, err := signIn{Player: row.PlayerID, Expires: row.ExpiresAt}.pack()
	return data, true, err
}

func (s signInStore) Commit(tokenHash string, data []byte, expiry time.Time) error {
	return s.CommitCtx(context.Background(), tokenHash, data, expiry)
}

// CommitCtx stores a new sign-in. One that is already stored changes only by RenewSignIn.
func (s signInStore) CommitCtx(ctx context.Context, tokenHash string, data []byte, expiry time.Time) error {
	session, err := unpackSignIn(data)
	if err != nil {
		return err
	}
	expires := expiry.UnixMilli()
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		return t.AddSignIn(ctx, query.AddSignInParams{TokenHash: tokenHash, PlayerID: session.Player, ExpiresAt: expires})
	})
}

func (s signInStore) Delete(tokenHash string) error {
	return s.DeleteCtx(context.Background(), tokenHash)
}

func (s signInStore) DeleteCtx(ctx context.Context, tokenHash string) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		players, err := t.DeleteSignIn(ctx, tokenHash)
		if err != nil {
			return err
		}
		t.WakePlayers(players...) // so that their streams notice
		return nil
	})
}
