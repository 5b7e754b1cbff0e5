package jobs

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/presence"
)

const (
	// pushBatch pushes are sent at once, and each may take pushTimeout.
	pushBatch   = 32
	pushTimeout = 10 * time.Second
	// A push that fails is tried again after firstDelay, and each further delay is four times as long.
	pushTries  = 5
	firstDelay = 30 * time.Second
	// watcherDelay is how long a player who seems to be looking has to answer first.
	watcherDelay = 5 * time.Minute
)

// Pusher sends notices to browsers by Web Push.
type Pusher struct {
	db       *db.DB
	presence *presence.Register
	now      func() time.Time
	client   *http.Client
	keys     db.PushKeys
	tokens   *lru.Cache[tokenKey, string]
}

// NewPusher makes the site's keys if it has none.
func NewPusher(
	ctx context.Context, store *db.DB, present *presence.Register, now func() time.Time, transport http.RoundTripper,
) (*Pusher, error) {
	private, public, err := webpush.GenerateVAPIDKeys()
	if err != nil {
		return nil, err
	}
	keys, err := store.PushKeys(ctx, db.PushKeys{Public: public, Private: private})
	if err != nil {
		return nil, err
	}
	// A redirect could lead away from the known services.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	tokens, _ := lru.New[tokenKey, string](100) // only a size below 1 is an error
	client := &http.Client{Transport: transport, Timeout: pushTimeout, CheckRedirect: stay}
	return &Pusher{store, present, now, client, keys, tokens}, nil
}

// PublicKey is what a browser subscribes with.
func (p *Pusher) PublicKey() string { return p.keys.Public }

// Run sends what is due, and again after each wake-up of model.PusherTopic, until ctx ends
// or woken is closed.
func (p *Pusher) Run(ctx context.Context, woken <-chan struct{}) {
	repeat(ctx, "pushes", firstDelay, woken, p.Round)
}

// Round sends every push that is due.
func (p *Pusher) Round(ctx context.Context) error {
	for {
		due, err := p.db.DuePushes(ctx, pushBatch)
		if err != nil {
			return err
		}
		var batch errgroup.Group
		for _, push := range due {
			batch.Go(func() error { return p.deliver(ctx, push) })
		}
		if err := batch.Wait(); err != nil || len(due) < pushBatch {
			return err
		}
	}
}

// deliver sends one push, unless its player has seen it, and stores
// what came of that.
func (p *Pusher) deliver(ctx context.Context, push db.Push) error {
	if !push.Notice.Unread {
		return p.db.DropPush(ctx, push)
	}
	if push.Tries == 0 && p.presence.Watching(model.Watcher{Game: push.Notice.Game, Player: push.Player}, p.now()) {
		return p.db.DelayPush(ctx, push, watcherDelay)
	}
	status, wait, err := p.send(ctx, push)
	temporary := err != nil || status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case status == http.StatusNotFound || status == http.StatusGone:
		return p.db.DropSubscription(ctx, push)
	case temporary && push.Tries+1 < pushTries:
		return p.db.DelayPush(ctx, push, max(firstDelay<<(2*push.Tries), wait))
	case err != nil || status >= http.StatusMultipleChoices:
		// The error is not logged, because it would contain the endpoint, which is a secret.
		slog.Warn("a push was not delivered", "player", push.Player, "status", status)
	}
	return p.db.DropPush(ctx, push)
}
