package jobs

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
	"golang.org/x/sync/errgroup"

	"zarsiztavla/db"
	"zarsiztavla/db/club"
	"zarsiztavla/handlers/live"
	"zarsiztavla/views"
	"zarsiztavla/views/i18n"
)

const (
	// A batch is sent all at once, and each of its pushes is given so long.
	pushBatch   = 32
	pushTimeout = 10 * time.Second
	// A push that fails is tried again after firstDelay, and then four times as late.
	pushTries  = 5
	firstDelay = 30 * time.Second
	// watcherDelay is how long a player who seems to be looking has to answer first.
	watcherDelay = 5 * time.Minute
	// pushLife is how long a service keeps a push for a phone that is off.
	pushLife = 7 * 24 * time.Hour
	// pushBytes is what each is padded to, so that its length tells nothing.
	pushBytes = 1024
)

// Pusher sends notices to browsers by Web Push.
type Pusher struct {
	db       *db.DB
	presence *live.Presence[club.Watcher]
	client   *http.Client
	keys     db.PushKeys
}

// NewPusher makes the site's keys if it has none.
func NewPusher(ctx context.Context, store *db.DB, presence *live.Presence[club.Watcher], transport http.RoundTripper) (*Pusher, error) {
	private, public, err := webpush.GenerateVAPIDKeys()
	if err != nil {
		return nil, err
	}
	keys, err := store.PushKeys(ctx, db.PushKeys{Public: public, Private: private})
	// A redirect could lead away from the known services.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Pusher{store, presence, &http.Client{Transport: transport, Timeout: pushTimeout, CheckRedirect: stay}, keys}, err
}

// PublicKey is what a browser subscribes with.
func (p *Pusher) PublicKey() string { return p.keys.Public }

// Run sends what is due, and again after each wake-up of db.Pusher, until ctx ends
// or woken is closed.
func (p *Pusher) Run(ctx context.Context, woken <-chan struct{}) {
	repeat(ctx, "pushes", firstDelay, woken, p.Round)
}

// Round sends every push that is due.
func (p *Pusher) Round(ctx context.Context) error {
	for {
		due, err := p.db.DuePushes(ctx, pushBatch)
		var batch errgroup.Group
		for _, push := range due {
			batch.Go(func() error { return p.deliver(ctx, push) })
		}
		if err = errors.Join(err, batch.Wait()); err != nil || len(due) < pushBatch {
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
	if push.Tries == 0 && p.presence.Here(club.Watcher{Game: push.Notice.Game, Player: push.Player}) {
		return p.db.DelayPush(ctx, push, watcherDelay)
	}
	status, err := p.send(ctx, push)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case status == http.StatusNotFound || status == http.StatusGone:
		return p.db.DropSubscription(ctx, push)
	case (err != nil || status == http.StatusTooManyRequests || status >= http.StatusInternalServerError) && push.Tries+1 < pushTries:
		return p.db.DelayPush(ctx, push, firstDelay<<(2*push.Tries))
	case err != nil || status >= http.StatusMultipleChoices:
		// The error would name the endpoint, which is as good as a key.
		slog.Warn("a push was not delivered", "player", push.Player, "status", status)
	}
	return p.db.DropPush(ctx, push)
}

func (p *Pusher) send(ctx context.Context, push db.Push) (status int, err error) {
	waiting, _, err := p.db.Counts(ctx, push.Player)
	if err != nil {
		return 0, err
	}
	message, err := json.Marshal(views.NewAlert(push.Notice, waiting, i18n.Match(string(push.To.Language))))
	if err != nil {
		return 0, err
	}
	to := webpush.Subscription{Endpoint: push.To.Endpoint, Keys: webpush.Keys{P256dh: push.To.Key, Auth: push.To.Secret}}
	response, err := webpush.SendNotificationWithContext(ctx, message, &to, &webpush.Options{
		HTTPClient: p.client, Subscriber: "https://" + push.To.Host, VAPIDPublicKey: p.keys.Public, VAPIDPrivateKey: p.keys.Private,
		TTL: int(pushLife.Seconds()), Urgency: webpush.UrgencyHigh, RecordSize: pushBytes,
	})
	if err != nil {
		return 0, err
	}
	return response.StatusCode, response.Body.Close()
}
