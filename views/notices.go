package views

import (
	"context"
	"fmt"

	"zarsiztavla/db/model"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/notices"
	"zarsiztavla/views/ui"
)

// Notices lists notices. here is the page's path, and older that of the next, if any.
func Notices(list []model.Notice, here, older string) Page {
	ids := make([]string, len(list))
	for i, n := range list {
		ids[i] = fmt.Sprint(n.ID, n.Folded)
	}
	return Page{title: ui.Plain("notices.title"), body: notices.List(list, older), live: ui.Updates{Path: here, Version: ui.Digest(ids)}}
}

// Alert is a notice as worker/sw.js and js/alerts.js show it, outside any page.
type Alert struct {
	ID    model.NoticeID `json:"id"`
	Title string         `json:"title"`
	Path  string         `json:"path"`
	Icon  string         `json:"icon"`
	// Waiting is the count for the installed app's badge.
	Waiting int `json:"waiting"`
}

// NewAlert words a notice.
func NewAlert(n model.Notice, waiting int, l i18n.Language) Alert {
	ctx := ui.WithFrame(context.Background(), ui.Frame{Language: l})
	return Alert{n.ID, notices.Message(n).In(ctx), notices.Path(n), smallIcon.URL(), waiting}
}
