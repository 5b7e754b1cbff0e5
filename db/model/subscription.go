package model

import (
	"crypto/ecdh"
	"encoding/base64"
	"regexp"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/problem"
)

// These errors say why a subscription can be refused.
var (
	ErrPushService = problem.New(problem.Invalid, "push_service", "that is not the address of a known push service")
	ErrPushKeys    = problem.New(problem.Invalid, "push_keys", "the subscription's keys cannot be read")
)

// pushService matches the push addresses that Chrome, Chromium, Firefox, Safari and Edge give out. Any other is
// refused, since a player could use it to make the site send requests into its own network.
var pushService = regexp.MustCompile(`^https://(fcm\.googleapis\.com|jmt17\.google\.com|` +
	`updates\.push\.services\.mozilla\.com|` +
	`[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)/[!-~]*$`)

const (
	maxEndpoint = 2048
	secretBytes = 16
)

// Subscription is a browser's address for Web Push.
type Subscription struct {
	Endpoint string
	// Key and Secret are the browser's p256dh and auth, in base64url.
	Key, Secret string
	Language    account.Choice
	// Host is the site's name as the browser knows it.
	Host string
}

// Check refuses a subscription that no message should or could be sent to.
func (s Subscription) Check() error {
	if len(s.Endpoint) > maxEndpoint || !pushService.MatchString(s.Endpoint) {
		return ErrPushService
	}
	key, err := base64.RawURLEncoding.DecodeString(s.Key)
	if err != nil {
		return ErrPushKeys
	}
	if _, err := ecdh.P256().NewPublicKey(key); err != nil {
		return ErrPushKeys
	}
	secret, err := base64.RawURLEncoding.DecodeString(s.Secret)
	if err != nil || len(secret) != secretBytes {
		return ErrPushKeys
	}
	return nil
}
