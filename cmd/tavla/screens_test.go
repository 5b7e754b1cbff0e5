package main

import (
	"cmp"
	"compress/gzip"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

var (
	picturesFolder = flag.String("pictures", "", "save pictures of the screens in this `folder`, instead of checking them")
	picturedLooks  = flag.String("looks", "phone", "the looks to picture, such as `phone,desktop,large`")
	screenLanguage = flag.String("language", "tr", "the language of the screens")
)

// These names have the 20 letters that a name may have at most.
const (
	longName      = "abdurrahman_oglu_ali"
	otherLongName = "muhammed_mustafa_gul"
)

// A screen is one kind of page, as one reader sees it.
type screen struct {
	name   string
	reader client
	path   string
	// status is zero for 200.
	status int
	// ready is a selector that matches once the page is complete. It is empty if the page arrives so.
	ready string
	// tap is the selector of something to tap first, such as the button of a sheet.
	tap string
}

// A look is a device's theme, its screen and the size of its text.
type look struct {
	theme         string
	width, height int64
	textSize      string
}

var looks = map[string]look{
	"phone":        {"light", 360, 640, "100%"},
	"dark":         {"dark", 360, 640, "100%"},
	"sideways":     {"light", 640, 360, "100%"},
	"large":        {"light", 320, 640, "200%"},
	"desktop":      {"light", 1280, 720, "100%"},
	"dark-desktop": {"dark", 1280, 720, "100%"},
}

// screenChecks is axe, and the checks of our own.
var screenChecks = sync.OnceValue(func() string {
	file := must(os.Open("testdata/axe.min.js.gz"))
	defer file.Close()
	axe := must(io.ReadAll(must(gzip.NewReader(file))))
	return string(axe) + ";" + string(must(os.ReadFile("testdata/screens.js")))
})

// checkScreens holds each screen to the rules that all must keep, in a subtest with its name. It returns its browser.
func checkScreens(t *testing.T, s *server, screens ...screen) browser {
	t.Helper()
	b := newBrowser(t, s)
	for _, sc := range screens {
		t.Run(sc.name, func(t *testing.T) {
			b.t = t
			b.wear(looks["phone"])
			b.show(sc)
			if *picturesFolder != "" {
				b.savePictures(sc.name)
				return
			}
			b.checkScreen()
		})
	}
	b.t = t
	return b
}

func (b browser) checkScreen() {
	b.t.Helper()
	eval[bool](b, screenChecks()+`;document.querySelector(".reveal")?.remove();true`)
	same(b.t, "axe, on a light phone", eval[string](b, "screenChecks.seriousFaults()"), "")
	same(b.t, "too small for a finger", eval[string](b, "screenChecks.tooSmall()"), "")
	same(b.t, "more than one main button", eval[string](b, "screenChecks.mainButtons()"), "")
	b.wear(looks["large"])
	misfits := fmt.Sprintf("screenChecks.misfits([%q, %q])", longName, otherLongName)
	same(b.t, "at 320 pixels, with large text", eval[string](b, misfits), "")
	b.wear(looks["dark-desktop"])
	same(b.t, "axe, on a dark desktop", eval[string](b, "screenChecks.seriousFaultsOfPage()"), "")
	same(b.t, "too small on a desktop", eval[string](b, "screenChecks.tooSmall()"), "")
}

// show opens a screen as its reader.
func (b browser) show(sc screen) {
	b.t.Helper()
	b.check("leave the last page", b.navigate("about:blank")) // It would act on a change of reader.
	b.become(sc.reader)
	devtools(b, network.SetExtraHTTPHeaders, network.SetExtraHTTPHeadersParams{
		Headers: network.Headers{"Accept-Language": *screenLanguage},
	})
	b.visit(sc.path)
	status := eval[string](b, `String(performance.getEntriesByType("navigation")[0].responseStatus)`)
	same(b.t, "the status", status, strconv.Itoa(cmp.Or(sc.status, http.StatusOK)))
	if sc.tap != "" {
		b.click(sc.tap, "body")
	}
	b.await(cmp.Or(sc.ready, "body"))
}

// become gives the browser a client's session in place of its own cookies.
func (b browser) become(c client) {
	b.t.Helper()
	devtools(b, network.ClearBrowserCookies, struct{}{})
	if name, value, found := strings.Cut(c.cookie, "="); found {
		devtools(b, network.SetCookie, network.SetCookieParams{Name: name, Value: value, URL: b.site})
	}
}

// wear gives the device a look, with no motion, and waits until the page has taken it on.
func (b browser) wear(l look) {
	b.t.Helper()
	devtools(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: l.theme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
	b.do("resize", chromedp.EmulateViewport(l.width, l.height, chromedp.EmulateTouch))
	eval[string](b, fmt.Sprintf("document.documentElement.style.fontSize = %q", l.textSize))
	// A page with no sheet for the dark theme stays light.
	until[bool](b, fmt.Sprintf(`innerWidth == %d && (!document.querySelector("link[href$='dark.css']") ||
		getComputedStyle(document.body).colorScheme == %q) || null`, l.width, l.theme))
}

// savePictures saves the whole page in each of the looks that were asked for.
func (b browser) savePictures(name string) {
	b.t.Helper()
	must(0, os.MkdirAll(*picturesFolder, 0o750))
	eval[bool](b, `document.querySelector(".reveal")?.remove(), true`)
	for lookName := range strings.SplitSeq(*picturedLooks, ",") {
		b.wear(looks[lookName])
		picture := must(chromedp.Run(b.tabContext(), chromedp.FullScreenshot(100)))
		file := filepath.Join(*picturesFolder, name+"."+lookName+"."+*screenLanguage+".png")
		must(0, os.WriteFile(file, picture, 0o600))
	}
}

// openSheet taps the button of a sheet, a menu or a dialog.
func (b browser) openSheet(id string) {
	b.t.Helper()
	b.click("#open-"+id, "#"+id+":popover-open")
}

// confirm opens a dialog from its row in a menu that is open, answers yes, and waits for what should follow.
func (b browser) confirm(id, outcome string) {
	b.t.Helper()
	b.openSheet(id)
	b.click("#"+id+" form button:not([type=button])", outcome)
}
