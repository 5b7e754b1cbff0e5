package notices

import (
	"context"

	"zarsiztavla/db/model"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

// Alert is a notice as the browser shows it outside any page.
type Alert struct {
	ID    model.NoticeID `json:"id"`
	Title string         `json:"title"`
	Path  string         `json:"path"`
	Icon  string         `json:"icon"`
	// Waiting is the count for the installed app's badge.
	Waiting int `json:"waiting"`
}

// NewAlert puts a notice into a language.
func NewAlert(n model.Notice, waiting int, l i18n.Language) Alert {
	ctx := ui.WithFrame(context.Background(), ui.Frame{Language: l})
	return Alert{ID: n.ID, Title: Message(ctx, n).In(ctx), Path: Path(n), Icon: ui.SmallLogo.URL(), Waiting: waiting}
}
