package main

import "testing"

func TestScreensOfStarting(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	c.underWay("days=3&rated=on&public=on")
	c.mustafa.post("/challenges", "days=7&opponent="+c.ali.name)
	c.begin("rules=v2&points=5&days=1&odds=2&public=on")
	link := c.ali.post("/challenges", "")
	named := c.ali.post("/challenges", "rules=v2&days=3&opponent="+c.mustafa.name)
	c.mustafa.post("/lobby/seek", "days=3")
	newcomer, seeker := c.signUp("deniz"), c.signUp("cem")
	guest, _ := c.guest()
	checkScreens(t, c.server,
		screen{name: "seek", reader: seeker, path: seeker.post("/lobby/seek", "clock=600+5")},
		screen{name: "welcome", reader: c.stranger, path: "/"},
		screen{name: "home", reader: c.ali, path: "/"},
		screen{name: "home-empty", reader: newcomer, path: "/"},
		screen{name: "home-guest", reader: guest, path: "/"},
		screen{name: "new", reader: c.ali, path: "/new"},
		screen{name: "new-friend", reader: c.stranger, path: "/new/friend"},
		screen{
			name: "new-terms", reader: c.ali, path: "/challenges/new?opponent=" + c.mustafa.name,
			tap: "#choose-terms summary", ready: "#choose-terms[open]",
		},
		screen{name: "new-anyone", reader: c.ali, path: "/new/anyone"},
		screen{name: "new-computer", reader: c.ali, path: "/new/computer"},
		screen{
			name: "new-odds", reader: c.ali, path: "/local/-.v1-takes2",
			tap: "#choose-rules summary", ready: "#choose-rules[open]",
		},
		screen{name: "invitation", reader: c.ali, path: link},
		screen{name: "invited", reader: c.stranger, path: link},
		screen{name: "invited-member", reader: c.mustafa, path: named},
		screen{name: "invited-odds", reader: c.mustafa, path: c.ali.post("/challenges", "odds=3")},
		screen{name: "sign-up", reader: c.stranger, path: "/new/friend", tap: "#by-link", ready: "#purpose"},
		screen{name: "sign-in", reader: c.stranger, path: "/login"},
		screen{name: "recover", reader: c.stranger, path: "/recover"},
	)
}

func TestTheScreenThatShowsARecoveryCode(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.wear(looks["phone"])
	b.visit("/signup")
	b.signUp(longName)
	if *picturesFolder != "" {
		b.savePictures("recovery-code")
		return
	}
	b.checkScreen()
}
