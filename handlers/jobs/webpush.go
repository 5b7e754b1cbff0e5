package jobs

import (
	"context"
	"encoding/json"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"strconv"
	"time"

	"github.com/SherClockHolmes/webpush-go"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/notices"
)

const (
	// pushLife is how long a service keeps a push for a phone that is off.
	pushLife = 7 * 24 * time.Hour
	// seekPushLife is the same for news of a live seek, which is soon untrue.
	seekPushLife = time.Minute
	// pushBytes is what each is padded to, so that its length tells nothing.
	pushBytes = 1024
	// tokenUse is how long one signed token serves. It is valid for twelve hours.
	tokenUse = 6 * time.Hour
)

// send returns the service's status, and how long it asks the site to wait.
func (p *Pusher) send(ctx context.Context, push db.Push) (status int, wait time.Duration, err error) {
	waiting, _, err := p.db.Inbox.Counts(ctx, push.Player)
	if err != nil {
		return 0, 0, err
	}
	alert := notices.NewAlert(push.Notice, waiting, i18n.Match(string(push.To.Language)))
	message, err := json.Marshal(alert)
	if err != nil {
		return 0, 0, err
	}
	to := webpush.Subscription{Endpoint: push.To.Endpoint, Keys: webpush.Keys{P256dh: push.To.Key, Auth: push.To.Secret}}
	response, err := webpush.SendNotificationWithContext(ctx, message, &to, &webpush.Options{
		HTTPClient: tokenReuser{p, push}, Subscriber: contact(push.To.Host),
		VAPIDPublicKey: p.keys.Public, VAPIDPrivateKey: p.keys.Private,
		TTL: int(lifeOf(push.Notice).Seconds()), Urgency: webpush.UrgencyHigh, RecordSize: pushBytes,
		// A game's latest push replaces one that waits. The service must not learn the game's address.
		Topic: p.db.Accounts.Sign("topic." + alert.Path),
	})
	if err != nil {
		return 0, 0, err
	}
	delay := min(retryAfter(response.Header.Get("Retry-After"), push.Now), pushLife)
	return response.StatusCode, delay, response.Body.Close()
}

func lifeOf(n model.Notice) time.Duration {
	if n.Kind == model.Sought {
		return seekPushLife
	}
	return pushLife
}

func retryAfter(header string, now time.Time) time.Duration {
	if date, err := http.ParseTime(header); err == nil {
		return date.Sub(now)
	}
	seconds, _ := strconv.ParseInt(header, 10, 32) // zero, if there is none
	return time.Duration(seconds) * time.Second
}

// contact returns the address that the site gives to push services. Apple refuses an address that is not public, so a
// placeholder is used for such a host.
func contact(host string) string {
	name := (&url.URL{Host: host}).Hostname()
	_, err := netip.ParseAddr(name)
	isAddress, ending := err == nil, path.Ext(name)
	if isAddress || ending == "" || ending == ".localhost" || ending == ".local" {
		return "https://example.org"
	}
	return "https://" + host
}

type tokenKey struct {
	service, site string
	period        int64
}

// tokenReuser sends each push with the token that was last used for its service. The library would sign a new token
// each time, and Apple asks for at most one an hour.
type tokenReuser struct {
	*Pusher
	push db.Push
}

func (t tokenReuser) Do(request *http.Request) (*http.Response, error) {
	key := tokenKey{request.URL.Host, t.push.To.Host, t.push.Now.Truncate(tokenUse).Unix()}
	if kept, known, _ := t.tokens.PeekOrAdd(key, request.Header.Get("Authorization")); known {
		request.Header.Set("Authorization", kept)
	}
	return t.client.Do(request)
}
