package handlers_test

import (
	"strings"
	"testing"
)

func TestAChallengeByNameIsOnlyForThatPlayer(t *testing.T) {
	s := newSite(t)
	ayse, baris, cem := s.signUp("ayse"), s.signUp("Barış"), s.signUp("cem")
	challenge := ayse.post("/challenges", "opponent", "BARIŞ ").location()
	baris.get("/").says("ayse invites you")
	cem.get(challenge).says("Only Barış can accept")
	cem.post(challenge + "/accept").is(403)
	cem.post(challenge + "/decline").is(403)
	baris.post(challenge + "/withdraw").is(403)
	ayse.post(challenge + "/accept").is(409)
	game := baris.post(challenge + "/accept").location()
	ayse.get(challenge).leadsTo(game)
	ayse.post(challenge + "/withdraw").is(409)
}

func TestAChallengeThatCannotBeMadeSaysWhy(t *testing.T) {
	ayse := newSite(t).signUp("ayse")
	r := ayse.post("/challenges", "opponent", "nobody").is(422).says("No player has that name")
	equal(t, "typed name", r.attribute("#opponent", "value"), "nobody")
	ayse.post("/challenges", "opponent", "AYSE").is(422).says("cannot challenge yourself")
	ayse.get("/").says("No games in play")
}

func TestADeclinedOrWithdrawnChallengeIsOver(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	for action, by := range map[string]user{"/decline": baris, "/withdraw": ayse} {
		challenge := ayse.post("/challenges", "opponent", "baris").location()
		equal(t, "unread", baris.me().Unread, 1)
		by.post(challenge + action).leadsTo("/")
		by.post(challenge + action).leadsTo("/")
		equal(t, "unread", baris.me().Unread, 0)
		baris.post(challenge + "/accept").is(409).says("no longer open")
	}
	ayse.get("/notifications").says("baris declined")
}

func TestAnInvitationSurvivesSigningUp(t *testing.T) {
	s := newSite(t)
	link := s.signUp("ayse").post("/challenges").follow().text("main .copyable")
	challenge := strings.TrimPrefix(link, s.url)
	friend := s.visitor()
	form := friend.get(friend.get(challenge).says("ayse invites you").attribute(`main a[href^="/signup"]`, "href"))
	for _, name := range []string{"ayse", "baris"} { // the first name is taken
		form = friend.post("/signup", "username", name, "password", goodPassword, "next", form.attribute("main [name=next]", "value"))
	}
	form.follow().says("Save your recovery code").says("Pick your secret")
}

func TestADoubleClickAcceptsOnce(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	challenge := ayse.post("/challenges").location()
	accept := func() reply { return baris.post(challenge + "/accept") }
	replies := together(accept, accept, accept)
	for _, r := range replies {
		r.leadsTo(replies[0].location())
	}
	equal(t, "games", len(ayse.me().Waiting), 1)
}

func TestOnlyOneOfSeveralGetsAnOpenChallenge(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	challenge := ayse.post("/challenges").location()
	var accepts []func() reply
	for _, name := range []string{"baris", "cem", "deniz"} {
		u := s.signUp(name)
		accepts = append(accepts, func() reply { return u.post(challenge + "/accept") })
	}
	replies := together(accepts...)
	equal(t, "accepted", count(replies, 303), 1)
	equal(t, "refused", count(replies, 409), 2)
	equal(t, "games", len(ayse.me().Waiting), 1)
}
