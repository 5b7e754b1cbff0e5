package notices_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

const endpoint = "https://fcm.googleapis.com/fcm/send/abc:123"

// pushedGame is a game in which baris takes pushes, and has just been given the turn.
func pushedGame(s *sitetest.Site) (sitetest.Game, *pushService) {
	s.T.Helper()
	g, p := s.Playing(), newPushService(s)
	p.subscribe(g.Baris, endpoint).Is(204)
	return g.Play("53: 8/3 6/3"), p
}

func TestAPushIsEncryptedSignedSentOnceAndSurvivesARestart(t *testing.T) {
	s := sitetest.New(t)
	g, p := s.Playing(), newPushService(s)
	p.subscribe(g.Baris.With("Accept-Language", "tr"), endpoint).Is(204)
	g.Play("53: 8/3 6/3")
	s.Restart(handlers.Config{})
	after := newPushService(s)
	after.key, after.secret = p.key, p.secret
	sitetest.Equal(t, "the site's key", after.pusher.PublicKey(), p.pusher.PublicKey())
	sitetest.Equal(t, "pushed", after.round(201), "Sıra sende, ayse bekliyor "+g.Path+" 1")
	sitetest.Equal(t, "pushed again", after.round(201), "")
}

func TestNothingIsPushedThatIsUntrueSeenOrThePlayersOwnDoing(t *testing.T) {
	for name, meanwhile := range map[string]func(sitetest.Game){
		"played":     func(g sitetest.Game) { g.Play("15: 24/23 13/8") },
		"resigned":   func(g sitetest.Game) { g.Do(g.Baris, "resign") },
		"read":       func(g sitetest.Game) { g.Baris.Get("/notifications") },
		"signed out": func(g sitetest.Game) { g.Baris.Post("/logout") },
		"turned off": func(g sitetest.Game) { g.Baris.Post("/api/unsubscribe").Is(204) },
	} {
		t.Run(name, func(t *testing.T) {
			g, p := pushedGame(sitetest.New(t))
			meanwhile(g)
			sitetest.Equal(t, "pushed", p.round(201), "")
		})
	}
}

func TestADeadSubscriptionIsDroppedAndABusyServiceIsTriedAgain(t *testing.T) {
	s := sitetest.New(t)
	g, p := pushedGame(s)
	turn := "Your turn against ayse " + g.Path + " 1"
	sitetest.Equal(t, "at first", p.round(503), turn)
	sitetest.Equal(t, "too soon", p.round(201), "")
	s.Pass(time.Minute)
	sitetest.Equal(t, "later", p.round(410), turn)
	g.Play("15: 24/23 13/8", "61: 13/7 8/7")
	sitetest.Equal(t, "once it is gone", p.round(201), "")
}

func TestAPushIsGivenUpInTheEndAndFollowsNoRedirect(t *testing.T) {
	s := sitetest.New(t)
	g, p := pushedGame(s)
	tries := 0
	for ; p.round(500) != ""; s.Pass(time.Hour) {
		tries++
	}
	sitetest.Equal(t, "tries", tries, 5)
	g.Ayse.Post(g.Path+"/chat", "text", "hadi").Is(303)
	sitetest.Equal(t, "redirected", p.round(307), "ayse wrote to you "+g.Path+" 1")
}

// These addresses are only offered to the site. No pusher runs.
func TestOnlyKnownPushServicesAreAccepted(t *testing.T) {
	s := sitetest.New(t)
	ayse, p := s.SignUp("ayse"), newPushService(s)
	for _, known := range []string{
		endpoint, "https://updates.push.services.mozilla.com/wpush/v2/a", "https://web.push.apple.com/a",
		"https://wns2-db5p.notify.windows.com/w/?token=a%2b",
	} {
		p.subscribe(ayse, known).Is(204)
	}
	for _, unknown := range []string{
		"", s.URL, "http://fcm.googleapis.com/a", "https://fcm.googleapis.com:8443/a",
		"https://fcm.googleapis.com.example.test/a",
		"https://fcm.googleapis.com@example.test/a", "https://example.test/.push.apple.com/a",
		"https://example.test#.notify.windows.com/", endpoint + "\n",
	} {
		p.subscribe(ayse, unknown).Is(422).Says("known push service")
	}
	ayse.Post("/api/subscribe", "endpoint", endpoint, "p256dh", "AAAA", "auth", "AAAA").Is(422).Says("keys")
	p.subscribe(s.Visitor(), endpoint).Is(401)
}

func TestATabThatIsLeftOpenOnlyDelaysAPush(t *testing.T) {
	s := sitetest.New(t)
	g, p := pushedGame(s)
	g.Baris.Listen(g.ID)
	sitetest.Equal(t, "at first", p.round(201), "")
	s.Wait(5 * time.Minute)
	sitetest.Equal(t, "later", p.round(201), "Your turn against ayse "+g.Path+" 1")
}

func TestChallengesAndMessagesCannotPester(t *testing.T) {
	s := sitetest.New(t)
	g, p := pushedGame(s)
	p.round(201)
	pushes := 0
	for range 20 {
		challenge := g.Ayse.Post("/challenges", "opponent", "baris").Location()
		g.Ayse.Post(g.Path+"/chat", "text", "hadi").Is(303)
		pushes += strings.Count(p.round(201), "ayse")
		g.Ayse.Post(challenge + "/withdraw").Is(303)
	}
	sitetest.Equal(t, "pushes", pushes, 2)
	g.Ayse.Post("/challenges", "opponent", "baris").Is(422).Says("last 20 invitations")
	s.Wait(sitetest.Day)
	g.Ayse.Post("/challenges", "opponent", "baris").Is(303)
}

func TestAGamesPushesShareATopicAndATokenThatAppleTakes(t *testing.T) {
	s := sitetest.New(t)
	g, p := pushedGame(s)
	p.round(201)
	g.Play("15: 24/23 13/8", "61: 13/7 8/7")
	p.round(201)
	s.Wait(7 * time.Hour)
	g.Ayse.Post("/challenges", "opponent", "baris").Is(303)
	p.round(201)
	first, second, other := p.headers[0], p.headers[1], p.headers[2]
	for _, name := range []string{"Topic", "Authorization"} {
		sitetest.Equal(
			t,
			name+" again, and then for another",
			fmt.Sprint(second.Get(name) == first.Get(name), other.Get(name) == first.Get(name)),
			"true false",
		)
	}
	sitetest.Equal(t, "the topic is valid", regexp.MustCompile(`^[\w-]{1,32}$`).MatchString(first.Get("Topic")), true)
	claims := string(sitetest.Must(base64url.DecodeString(strings.Split(first.Get("Authorization"), ".")[1])))
	sitetest.Equal(
		t,
		"the subject of a site at a local address",
		strings.Contains(claims, `"sub":"https://example.org"`),
		true,
	)
}

func TestAPushWaitsForAsLongAsItsServiceAsks(t *testing.T) {
	s := sitetest.New(t)
	_, p := pushedGame(s)
	for _, p.wait = range []string{"3600", s.Now().Add(2 * time.Hour).UTC().Format(http.TimeFormat)} {
		sitetest.Equal(t, "tried", p.round(429) != "", true)
		s.Wait(59 * time.Minute)
		sitetest.Equal(t, "too soon", p.round(201), "")
		s.Wait(time.Minute)
	}
	sitetest.Equal(t, "in the end", p.round(201) != "", true)
}
