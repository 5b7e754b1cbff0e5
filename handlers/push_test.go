package handlers_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers"
)

const endpoint = "https://fcm.googleapis.com/fcm/send/abc:123"

// pushed is a game in which baris takes pushes, and has just been given the turn.
func (s *site) pushed() (table, *pushService) {
	s.t.Helper()
	g, p := s.playing(), s.pushService()
	p.subscribe(g.baris, endpoint).is(204)
	return g.play("53: 8/3 6/3"), p
}

func TestAPushIsEncryptedSignedSentOnceAndSurvivesARestart(t *testing.T) {
	s := newSite(t)
	g, p := s.playing(), s.pushService()
	p.subscribe(g.baris.with("Accept-Language", "tr"), endpoint).is(204)
	g.play("53: 8/3 6/3")
	s.restart(handlers.Config{})
	after := s.pushService()
	after.key, after.secret = p.key, p.secret
	equal(t, "the site's key", after.pusher.PublicKey(), p.pusher.PublicKey())
	equal(t, "pushed", after.round(201), "ayse ile oyununda sıra sende "+g.path+" 1")
	equal(t, "pushed again", after.round(201), "")
}

func TestNothingIsPushedThatIsUntrueSeenOrThePlayersOwnDoing(t *testing.T) {
	for name, meanwhile := range map[string]func(table){
		"played":     func(g table) { g.play("15: 24/23 13/8") },
		"resigned":   func(g table) { g.do(g.baris, "resign") },
		"read":       func(g table) { g.baris.get("/notifications") },
		"signed out": func(g table) { g.baris.post("/logout") },
		"turned off": func(g table) { g.baris.post("/api/unsubscribe").is(204) },
	} {
		t.Run(name, func(t *testing.T) {
			g, p := newSite(t).pushed()
			meanwhile(g)
			equal(t, "pushed", p.round(201), "")
		})
	}
}

func TestADeadSubscriptionIsDroppedAndABusyServiceIsTriedAgain(t *testing.T) {
	s := newSite(t)
	g, p := s.pushed()
	turn := "Your turn against ayse " + g.path + " 1"
	equal(t, "at first", p.round(503), turn)
	equal(t, "too soon", p.round(201), "")
	s.pass(time.Minute)
	equal(t, "later", p.round(410), turn)
	g.play("15: 24/23 13/8", "61: 13/7 8/7")
	equal(t, "once it is gone", p.round(201), "")
}

func TestAPushIsGivenUpInTheEndAndFollowsNoRedirect(t *testing.T) {
	s := newSite(t)
	g, p := s.pushed()
	tries := 0
	for ; p.round(500) != ""; s.pass(time.Hour) {
		tries++
	}
	equal(t, "tries", tries, 5)
	g.ayse.post(g.path+"/chat", "text", "hadi").is(303)
	equal(t, "redirected", p.round(307), "ayse wrote to you "+g.path+" 1")
}

// These addresses are only offered to the site. No pusher runs.
func TestOnlyKnownPushServicesAreAccepted(t *testing.T) {
	s := newSite(t)
	ayse, p := s.signUp("ayse"), s.pushService()
	for _, known := range []string{
		endpoint, "https://updates.push.services.mozilla.com/wpush/v2/a", "https://web.push.apple.com/a", "https://wns2-db5p.notify.windows.com/w/?token=a%2b",
	} {
		p.subscribe(ayse, known).is(204)
	}
	for _, unknown := range []string{
		"", s.url, "http://fcm.googleapis.com/a", "https://fcm.googleapis.com:8443/a", "https://fcm.googleapis.com.example.test/a",
		"https://fcm.googleapis.com@example.test/a", "https://example.test/.push.apple.com/a", "https://example.test#.notify.windows.com/", endpoint + "\n",
	} {
		p.subscribe(ayse, unknown).is(422).says("known push service")
	}
	ayse.post("/api/subscribe", "endpoint", endpoint, "p256dh", "AAAA", "auth", "AAAA").is(422).says("keys")
	p.subscribe(s.visitor(), endpoint).is(401)
}

func TestATabThatIsLeftOpenOnlyDelaysAPush(t *testing.T) {
	s := newSite(t)
	g, p := s.pushed()
	g.baris.listen(g.id)
	equal(t, "at first", p.round(201), "")
	s.wait(5 * time.Minute)
	equal(t, "later", p.round(201), "Your turn against ayse "+g.path+" 1")
}

func TestChallengesAndMessagesCannotPester(t *testing.T) {
	s := newSite(t)
	g, p := s.pushed()
	p.round(201)
	pushes := 0
	for range 20 {
		challenge := g.ayse.post("/challenges", "opponent", "baris").location()
		g.ayse.post(g.path+"/chat", "text", "hadi").is(303)
		pushes += strings.Count(p.round(201), "ayse")
		g.ayse.post(challenge + "/withdraw").is(303)
	}
	equal(t, "pushes", pushes, 2)
	g.ayse.post("/challenges", "opponent", "baris").is(422).says("last 20 challenges")
	s.wait(day)
	g.ayse.post("/challenges", "opponent", "baris").is(303)
}

func TestAGamesPushesShareATopicAndATokenThatAppleTakes(t *testing.T) {
	s := newSite(t)
	g, p := s.pushed()
	p.round(201)
	g.play("15: 24/23 13/8", "61: 13/7 8/7")
	p.round(201)
	s.wait(7 * time.Hour)
	g.ayse.post("/challenges", "opponent", "baris").is(303)
	p.round(201)
	first, second, other := p.headers[0], p.headers[1], p.headers[2]
	for _, name := range []string{"Topic", "Authorization"} {
		equal(t, name+" again, and then for another", fmt.Sprint(second.Get(name) == first.Get(name), other.Get(name) == first.Get(name)), "true false")
	}
	equal(t, "the topic is valid", regexp.MustCompile(`^[\w-]{1,32}$`).MatchString(first.Get("Topic")), true)
	claims := string(must(base64url.DecodeString(strings.Split(first.Get("Authorization"), ".")[1])))
	equal(t, "the subject of a site at a local address", strings.Contains(claims, `"sub":"https://example.org"`), true)
}

func TestAPushWaitsForAsLongAsItsServiceAsks(t *testing.T) {
	s := newSite(t)
	_, p := s.pushed()
	for _, p.wait = range []string{"3600", s.now().Add(2 * time.Hour).UTC().Format(http.TimeFormat)} {
		equal(t, "tried", p.round(429) != "", true)
		s.wait(59 * time.Minute)
		equal(t, "too soon", p.round(201), "")
		s.wait(time.Minute)
	}
	equal(t, "in the end", p.round(201) != "", true)
}
