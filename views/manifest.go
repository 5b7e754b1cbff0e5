package views

import (
	"encoding/json"

	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

const (
	// walnut is the header's colour, as in css/base.css.
	walnut = "#3d2314"
	// ManifestPath is where Manifest is served.
	ManifestPath = "/manifest.webmanifest"
)

// Manifest is the JSON that lets the site be installed to a home screen.
func Manifest(l i18n.Language) ([]byte, error) {
	type picture struct {
		Source  string `json:"src"`
		Sizes   string `json:"sizes"`
		Purpose string `json:"purpose"`
	}
	small, large := ui.SmallLogo.URL(), ui.LargeLogo.URL()
	return json.Marshal(struct {
		Name        string        `json:"name"`
		Description string        `json:"description"`
		Language    i18n.Language `json:"lang"`
		Start       string        `json:"start_url"`
		Display     string        `json:"display"`
		Theme       string        `json:"theme_color"`
		Background  string        `json:"background_color"`
		Icons       []picture     `json:"icons"`
	}{
		ui.SiteName, l.Say("welcome.title", i18n.Args{}), l, "/", "standalone", walnut, walnut,
		[]picture{{small, "192x192", "any"}, {large, "512x512", "any"}, {large, "512x512", "maskable"}},
	})
}
