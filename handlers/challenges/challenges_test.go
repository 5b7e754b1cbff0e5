package challenges_test

import (
	"strings"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestAChallengeByNameIsOnlyForThatPlayer(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris, cem := s.SignUp("ayse"), s.SignUp("Barış"), s.SignUp("cem")
	challenge := ayse.Post("/challenges", "opponent", "BARIŞ ").Location()
	baris.Get("/").Says("ayse invites you")
	cem.Get(challenge).Says("Only Barış can accept")
	cem.Post(challenge + "/accept").Is(403)
	cem.Post(challenge + "/decline").Is(403)
	baris.Post(challenge + "/withdraw").Is(403)
	ayse.Post(challenge + "/accept").Is(409)
	game := baris.Post(challenge + "/accept").Location()
	ayse.Get(challenge).LeadsTo(game)
	ayse.Post(challenge + "/withdraw").Is(409)
}

func TestAChallengeThatCannotBeMadeSaysWhy(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	r := ayse.Post("/challenges", "opponent", "nobody").Is(422).Says("No player has that name")
	sitetest.Equal(t, "typed name", r.Attribute("#opponent", "value"), "nobody")
	ayse.Post("/challenges", "opponent", "AYSE").Is(422).Says("cannot invite yourself")
	ayse.Get("/").Says("No games in play")
}

func TestADeclinedOrWithdrawnChallengeIsOver(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	for action, by := range map[string]sitetest.User{"/decline": baris, "/withdraw": ayse} {
		challenge := ayse.Post("/challenges", "opponent", "baris").Location()
		sitetest.Equal(t, "unread", baris.Me().Unread, 1)
		by.Post(challenge + action).LeadsTo("/")
		by.Post(challenge + action).LeadsTo("/")
		sitetest.Equal(t, "unread", baris.Me().Unread, 0)
		baris.Post(challenge + "/accept").Is(409).Says("no longer open")
	}
	ayse.Get("/notifications").Says("baris declined")
}

func TestAnInvitationSurvivesSigningUp(t *testing.T) {
	s := sitetest.New(t)
	link := s.SignUp("ayse").Post("/challenges").Follow().Text("main .copyable")
	challenge := strings.TrimPrefix(link, s.URL)
	friend := s.Visitor().Browsing()
	invitation := friend.Get(challenge).Says("ayse invites you")
	form := friend.Post(invitation.Attribute("form:has(#as-member)", "action")).Follow()
	for _, name := range []string{"ayse", "baris"} { // the first name is taken
		form = friend.Post(
			"/signup",
			"username",
			name,
			"password",
			sitetest.GoodPassword,
			"next",
			form.Attribute("main [name=next]", "value"),
		)
	}
	form.Follow().Says("Save your recovery code").Says("Pick your secret")
}

func TestADoubleClickAcceptsOnce(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	challenge := ayse.Post("/challenges").Location()
	accept := func() sitetest.Reply { return baris.Post(challenge + "/accept") }
	replies := sitetest.Together(accept, accept, accept)
	for _, r := range replies {
		r.LeadsTo(replies[0].Location())
	}
	sitetest.Equal(t, "games", len(ayse.Me().Waiting), 1)
}

func TestOnlyOneOfSeveralGetsAnOpenChallenge(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	challenge := ayse.Post("/challenges").Location()
	var accepts []func() sitetest.Reply
	for _, name := range []string{"baris", "cem", "deniz"} {
		u := s.SignUp(name)
		accepts = append(accepts, func() sitetest.Reply { return u.Post(challenge + "/accept") })
	}
	replies := sitetest.Together(accepts...)
	sitetest.Equal(t, "accepted", sitetest.Count(replies, 303), 1)
	sitetest.Equal(t, "refused", sitetest.Count(replies, 409), 2)
	sitetest.Equal(t, "games", len(ayse.Me().Waiting), 1)
}
