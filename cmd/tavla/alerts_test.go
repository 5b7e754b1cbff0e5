package main

import (
	"testing"

	chrome "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/serviceworker"
)

// withAlerts signs a player in, with notifications on.
// It keeps the browser from its real push service, as if it had none.
func withAlerts(t *testing.T, s *server, name string) browser {
	t.Helper()
	b := newWholeBrowser(t, s)
	b.visit("/login")
	b.post("/login", "password=correct+horse&username="+name)
	devtools(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: "PushManager.prototype.subscribe = () => Promise.reject()",
	})
	devtools(b, chrome.SetPermission, chrome.SetPermissionParams{
		Permission: &chrome.PermissionDescriptor{Name: "notifications"}, Setting: "granted",
	})
	b.visit("/settings")
	b.openSheet("alerts")
	b.click("#alerts-on", `[data-when="tab"]:not([hidden])`)
	eval[bool](b, "navigator.serviceWorker.ready.then(() => true)")
	return b
}

// alerts lists the notifications, each with where it leads. Asking makes Chromium
// drop one that is on its way to the screen.
func (b browser) alerts() string {
	b.t.Helper()
	return eval[string](b, `navigator.serviceWorker.ready.then(r => r.getNotifications())
		.then(all => all.map(n => n.title + " " + n.tag).join())`)
}

func TestATabInTheBackgroundRaisesANotification(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, _, game := newGameOn(t, s)
	baris := withAlerts(t, s, "baris")
	eval[bool](baris, `const show = ServiceWorkerRegistration.prototype.showNotification;
		ServiceWorkerRegistration.prototype.showNotification = async function (...args) {
		await show.apply(this, args); window.shown = true
		}; true`)
	baris.hide("true")
	ayse.post(game+"/turn", "ply=0&turn=53: 8/3 6/3")
	until[bool](baris, "window.shown")
	same(t, "notification", baris.alerts(), "Your turn against ayse "+game)
}

func TestTheServiceWorkerShowsAPush(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.signUp("ayse")
	b := withAlerts(t, s, "ayse")
	devtools(b, serviceworker.Enable, cdp.Empty{})
	shown := ""
	for i := 0; shown == "" && i < 200; i++ {
		devtools(b, serviceworker.DeliverPushMessage, serviceworker.DeliverPushMessageParams{
			Origin: b.site, RegistrationID: "0", Data: `{"title": "Sıra sende", "path": "/games/abc", "waiting": 1}`,
		})
		shown = b.alerts()
	}
	same(t, "notification", shown, "Sıra sende /games/abc")
}
