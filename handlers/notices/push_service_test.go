package notices_test

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"io"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"

	"zarsiztavla/handlers/jobs"
	"zarsiztavla/handlers/sitetest"
)

var base64url = base64.RawURLEncoding

// pushService stands in for every push service, and for one browser behind it.
// The pusher's connections all lead here, whatever host they are for.
type pushService struct {
	*sitetest.Site
	pusher *jobs.Pusher
	key    *ecdh.PrivateKey
	secret []byte

	mu     sync.Mutex
	status int
	got    []string
	// headers holds those of every push so far, and wait is the Retry-After of the answers.
	headers []http.Header
	wait    string
}

func newPushService(s *sitetest.Site) *pushService {
	p := &pushService{
		Site:   s,
		key:    sitetest.Must(ecdh.P256().GenerateKey(rand.Reader)),
		secret: []byte(rand.Text()[:16]),
		status: http.StatusCreated,
	}
	server := httptest.NewTLSServer(p)
	s.T.Cleanup(server.Close)
	transport := server.Client().Transport.(*http.Transport)
	transport.TLSClientConfig.ServerName = "example.com" // the name in the test server's certificate
	transport.DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, server.Listener.Addr().String())
	}
	p.pusher = sitetest.Must(jobs.NewPusher(s.T.Context(), s.DB, s.Presence, s.Now, transport))
	return p
}

func (p *pushService) subscribe(u sitetest.User, endpoint string) sitetest.Reply {
	return u.Post(
		"/api/subscribe",
		"endpoint",
		endpoint,
		"p256dh",
		base64url.EncodeToString(p.key.PublicKey().Bytes()),
		"auth",
		base64url.EncodeToString(p.secret),
	)
}

// round has the pusher send what is due, answers each with a status, and lists what came.
func (p *pushService) round(status int) string {
	p.T.Helper()
	p.mu.Lock()
	p.status, p.got = status, nil
	p.mu.Unlock()
	if err := p.pusher.Round(p.T.Context()); err != nil {
		p.T.Fatal(err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return strings.Join(slices.Sorted(slices.Values(p.got)), "; ")
}

func (p *pushService) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.checkSignature(r)
	var alert struct {
		Title, Path string
		Waiting     json.Number
	}
	if err := json.Unmarshal(p.decrypt(sitetest.Must(io.ReadAll(r.Body))), &alert); err != nil {
		p.T.Error(err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.got = append(p.got, alert.Title+" "+alert.Path+" "+alert.Waiting.String())
	p.headers = append(p.headers, r.Header)
	w.Header().Set("Retry-After", p.wait)
	w.Header().Set("Location", "/elsewhere")
	w.WriteHeader(p.status)
}

// checkSignature follows RFC 8292.
func (p *pushService) checkSignature(r *http.Request) {
	token, key, _ := strings.Cut(strings.TrimPrefix(r.Header.Get("Authorization"), "vapid t="), ", k=")
	parts := strings.Split(token, ".")
	digest, signature := sha256.Sum256([]byte(parts[0]+"."+parts[1])), sitetest.Must(base64url.DecodeString(parts[2]))
	public := sitetest.Must(ecdsa.ParseUncompressedPublicKey(elliptic.P256(), sitetest.Must(base64url.DecodeString(key))))
	signed := ecdsa.Verify(public, digest[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:]))
	claims := string(sitetest.Must(base64url.DecodeString(parts[1])))
	if !signed || key != p.pusher.PublicKey() || !strings.Contains(claims, `"aud":"https://`+r.Host+`"`) ||
		r.Header.Get("TTL") == "" {
		p.T.Errorf("a push came with %v and the claims %s", r.Header, claims)
	}
}

// decrypt follows RFC 8291.
func (p *pushService) decrypt(body []byte) []byte {
	salt, sender, sealed := body[:16], body[21:86], body[86:]
	shared := sitetest.Must(p.key.ECDH(sitetest.Must(ecdh.P256().NewPublicKey(sender))))
	material := sitetest.Must(
		hkdf.Key(sha256.New, shared, p.secret, "WebPush: info\x00"+string(p.key.PublicKey().Bytes())+string(sender), 32),
	)
	key := sitetest.Must(hkdf.Key(sha256.New, material, salt, "Content-Encoding: aes128gcm\x00", 16))
	nonce := sitetest.Must(hkdf.Key(sha256.New, material, salt, "Content-Encoding: nonce\x00", 12))
	padded := sitetest.Must(sitetest.Must(cipher.NewGCM(sitetest.Must(aes.NewCipher(key)))).Open(nil, nonce, sealed, nil))
	return []byte(strings.TrimSuffix(strings.TrimRight(string(padded), "\x00"), "\x02"))
}
