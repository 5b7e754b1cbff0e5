package main

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/a-h/templ"

	"zarsiztavla/static"
	"zarsiztavla/views"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

// around draws a component with children.
func around(parent templ.Component, children ...templ.Component) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return parent.Render(templ.WithChildren(ctx, templ.Join(children...)), w)
	})
}

// element draws an element of a class around its children.
func element(tag, class string, children ...templ.Component) templ.Component {
	return templ.Join(templ.Raw("<"+tag+` class="`+class+`">`), templ.Join(children...), templ.Raw("</"+tag+">"))
}

// everyPart has one of each of the parts that pages are built from.
func everyPart() templ.Component {
	say := func(key i18n.Key) templ.Component { return ui.Say(ui.Plain(key)) }
	row := func(id string, icon ui.Icon, title i18n.Key) ui.Row {
		return ui.Row{ID: id, Icon: icon, Title: ui.Plain(title)}
	}
	return element("div", "column stack",
		around(ui.Heading(ui.Plain("nav.community")),
			around(ui.Help("help", "rules.title"), element("p", "", say("offline.lead"))),
			around(ui.MoreMenu("more"),
				ui.LinkRow("/", row("link", ui.RulesIcon, "rules.title")),
				ui.PostRow("/", row("post", ui.ShareIcon, "copy.share")),
				ui.ConfirmedAction("leave", "/", ui.LeaveIcon, "ladder.leave", "ladder.leave_effect"),
			),
		),
		ui.PageTabs("nav.more",
			ui.PageTab{Path: "/", Label: ui.Plain("nav.play"), Current: true},
			ui.PageTab{Path: "/", Label: ui.Plain("nav.learn")},
		),
		ui.Subheading("history.title"),
		element("ul", "list",
			around(ui.LinkRow("/", ui.Row{Icon: ui.PlayerIcon, Title: ui.Named("live.challenged", longName), Due: true}),
				ui.Count(2)),
			ui.LinkRow("/", ui.Row{Icon: ui.CupIcon, Title: ui.Plain("nav.play"), Detail: ui.Plain("offline.title")}),
		),
		around(ui.Fold(row("fold", ui.SettingsIcon, "settings.title"), true),
			ui.Field(ui.NameInput("", "")),
			element("div", "segments", ui.Segment("tab", "a", "nav.play", true), ui.Segment("tab", "b", "nav.me", false)),
		),
		element("div", "card stack", ui.Name(otherLongName),
			element("div", "halves",
				element("button", "button primary", say("nav.play")), element("button", "button", say("nav.cancel")),
			),
		),
		element("p", "done", say("copy.done")),
		element("p", "warning", say("offline.send_again")),
		ui.Problem("Olmadı."),
		around(ui.EmptyState(ui.GamesIcon),
			element("p", "", say("offline.lead")), element("button", "button", say("nav.play"))),
	)
}

func TestScreensOfTheParts(t *testing.T) {
	t.Parallel()
	mux := http.NewServeMux()
	mux.HandleFunc(static.Prefix, static.Serve)
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, r *http.Request) {
		page := ui.Page{Title: ui.Plain("nav.more"), Body: everyPart()}
		frame := ui.Frame{Language: i18n.Match(*screenLanguage), Here: "/"}
		if err := views.Document(r.Context(), w, page, frame); err != nil {
			t.Error(err)
		}
	})
	site := httptest.NewServer(mux)
	t.Cleanup(site.Close)
	checkScreens(t, &server{url: site.URL},
		screen{name: "parts", path: "/"},
		screen{name: "menu", path: "/", tap: "#open-more", ready: "#more:popover-open"},
	)
}
