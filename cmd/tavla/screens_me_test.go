package main

import (
	"net/http"
	"regexp"
	"testing"
)

func TestScreensOfOnesOwn(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	c.resigned("days=3&rated=on")
	playing := c.underWay("days=3")
	c.ali.post(playing+"/chat", "text=Merhaba")
	c.mustafa.post(playing+"/report", "cause=abuse&message=1")
	c.ali.post("/settings/vacation", "days=2")
	c.command(t, "banner", "Back at nine")
	hakem := c.signUp("hakem")
	c.command(t, "add-moderator", "hakem")
	_, profile := hakem.read("/users/"+c.ali.name, "")
	dossier := regexp.MustCompile(`/moderation/[^"]+`).FindString(profile)
	hakem.post(dossier+"/act", "act=warn&reason=Be+civil")
	checkScreens(t, c.server,
		screen{name: "history", reader: c.mustafa, path: "/history"},
		screen{name: "history-filtered", reader: c.mustafa, path: "/history?result=won"},
		screen{name: "notifications", reader: c.mustafa, path: "/notifications"},
		screen{name: "settings", reader: c.ali, path: "/settings"},
		screen{name: "programs", reader: c.mustafa, path: "/settings/programs"},
		screen{name: "profile", reader: c.mustafa, path: "/users/" + c.ali.name},
		screen{name: "computer-profile", reader: c.mustafa, path: "/users/computer-3"},
		screen{name: "report-player", reader: c.mustafa, path: "/users/" + c.ali.name + "/report"},
		screen{name: "report-game", reader: c.mustafa, path: playing + "/report"},
		screen{name: "report-club", reader: hakem, path: c.mustafa.post("/clubs", "name=Moda&listed=on") + "/report"},
		screen{name: "standing", reader: c.ali, path: "/standing"},
		screen{name: "reports", reader: hakem, path: "/moderation"},
		screen{name: "moderation-log", reader: hakem, path: "/moderation/log"},
		screen{name: "report", reader: hakem, path: "/moderation/reports/1"},
		screen{name: "dossier", reader: hakem, path: dossier},
		screen{name: "about", reader: c.stranger, path: "/about"},
		screen{name: "offline", reader: c.stranger, path: "/offline"},
		screen{name: "not-found", reader: c.stranger, path: "/none", status: http.StatusNotFound},
	)
}
