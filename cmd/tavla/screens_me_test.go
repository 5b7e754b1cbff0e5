package main

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/static"
	"zarsiztavla/views"
	"zarsiztavla/views/i18n"
)

func TestScreensOfOnesOwn(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	c.ali.post(newDuelOn("days=3&rated=on&public=on", c.ali, c.mustafa).play(game.CountedTurns).path+"/resign", "")
	c.ali.post(c.underWay("days=3&rules=v2&points=3")+"/resign-match", "")
	c.ali.post(c.underWay("days=3")+"/chat", "text=Merhaba")
	c.ali.post("/settings/vacation", "days=2")
	c.mustafa.post("/users/"+c.ali.name+"/follow", "")
	c.mustafa.post("/settings/programs/token", "label=Deneme")
	newcomer := c.signUp("selin")
	newcomer.post("/users/"+c.ali.name+"/block", "")
	guest, _ := c.guest()
	checkScreens(t, c.server,
		screen{name: "me", reader: c.mustafa, path: "/me"},
		screen{name: "me-guest", reader: guest, path: "/me"},
		screen{name: "me-visitor", reader: c.stranger, path: "/me#history"},
		screen{name: "history", reader: c.mustafa, path: "/history"},
		screen{name: "history-filter", reader: c.mustafa, path: "/history?result=lost", tap: "#filter summary"},
		screen{name: "history-empty", reader: newcomer, path: "/history"},
		screen{name: "notifications", reader: c.mustafa, path: "/notifications"},
		screen{name: "settings", reader: newcomer, path: "/settings"},
		screen{name: "vacation", reader: c.ali, path: "/settings#vacation"},
		screen{name: "programs", reader: c.mustafa, path: "/settings/programs"},
		screen{name: "profile", reader: c.mustafa, path: "/users/" + c.ali.name},
		screen{name: "computer-profile", reader: c.mustafa, path: "/users/computer-3"},
		screen{name: "about", reader: c.stranger, path: "/about"},
		screen{name: "offline", reader: c.stranger, path: "/offline"},
		screen{name: "not-found", reader: c.stranger, path: "/none", status: http.StatusNotFound},
	)
}

func TestScreensOfModeration(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	c.ali.post(newDuelOn("days=3&rated=on", c.ali, c.mustafa).play(game.CountedTurns).path+"/resign", "")
	playing := c.underWay("days=3")
	c.ali.post(playing+"/chat", "text=Merhaba")
	c.command(t, "banner", "Back at nine")
	hakem := c.signUp("hakem")
	c.command(t, "add-moderator", "hakem")
	hakem.post("/standing/seen", "act=1")
	_, profile := hakem.read("/users/"+c.ali.name, "")
	dossier := regexp.MustCompile(`/moderation/[^"]+`).FindString(profile)
	hakem.post(dossier+"/act", "act=warn&reason=Be+civil")
	eventually(t, "the rated game is reviewed", func() bool {
		_, page := hakem.read(dossier, "")
		return strings.Contains(page, "open-conduct")
	})
	sent := c.mustafa.post(playing+"/report", "cause=abuse&message=1")
	checkScreens(t, c.server,
		screen{name: "report-game", reader: c.mustafa, path: playing + "/report"},
		screen{name: "report-watched-game", reader: hakem, path: playing + "/report"},
		screen{name: "report-club", reader: hakem, path: c.mustafa.post("/clubs", "name=Moda&listed=on") + "/report"},
		screen{name: "reported", reader: c.mustafa, path: sent},
		screen{name: "standing", reader: c.ali, path: "/standing"},
		screen{name: "reports", reader: hakem, path: "/moderation"},
		screen{name: "moderation-log", reader: hakem, path: "/moderation/log"},
		screen{name: "report", reader: hakem, path: "/moderation/reports/1"},
		screen{name: "dossier", reader: hakem, path: dossier},
	)
}

func TestScreensOfACrowdedSite(t *testing.T) {
	t.Parallel()
	mux := http.NewServeMux()
	mux.HandleFunc(static.Prefix, static.Serve)
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, r *http.Request) {
		l := i18n.Match(*screenLanguage)
		page := views.Crowded(l, account.Auto, l.Say("error.crowded", i18n.Args{}), false)
		if err := page.Render(r.Context(), w); err != nil {
			t.Error(err)
		}
	})
	site := httptest.NewServer(mux)
	t.Cleanup(site.Close)
	checkScreens(t, &server{url: site.URL}, screen{name: "crowded", path: "/"})
}
