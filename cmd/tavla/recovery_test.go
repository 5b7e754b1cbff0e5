package main

import "testing"

func TestARecoveryCodeFollowsANewMemberIntoTheirGameUntilItIsPutAway(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		form  string
		saved bool
	}{
		"seeker":  {form: "/new/anyone"},
		"inviter": {form: "/new/friend"},
		"saver":   {form: "/new/friend", saved: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startServer(t)
			b := newBrowser(t, s)
			b.visit(c.form)
			b.click("main button.primary", "#purpose")
			b.signUp(name)
			want := b.text(".recovery .copyable")
			if c.saved {
				b.click("#saved-code", ".recovery:not([open])")
				want = "none"
			}
			game := s.signUp("baris").post(eval[string](b, "location.pathname")+"/accept", "")
			shown := func() string {
				b.await("#lock")
				return eval[string](b, `document.querySelector(".recovery .copyable")?.textContent ?? "none"`)
			}
			same(t, "the code in the game", shown(), want)
			b.visit(game)
			same(t, "the code on a later page", shown(), "none")
		})
	}
}
