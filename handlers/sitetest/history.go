package sitetest

import (
	"fmt"
	"mime/multipart"
	"net/http"
	"path"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// Listed follows the history from one page to the last, and returns its games' IDs.
func (u User) Listed(page string) (ids []string) {
	u.Site.T.Helper()
	for more := true; more; {
		r := u.Get(page).Is(http.StatusOK)
		r.Find(".past a:has(.thumbnail)").
			Each(func(_ int, link *goquery.Selection) { ids = append(ids, path.Base(link.AttrOr("href", ""))) })
		page, more = r.Find("[rel=next]").Attr("href")
	}
	return ids
}

// CleanRecord is the record of a short game, as the site writes it.
const CleanRecord = `[Rules "v1"]
[First "Ayşe"]
[Second "Barış"]
[Picks "5-3"]
[Result "0-1"]

1. 53: 8/3 6/3
2. 15: 24/23 13/8
`

// Upload imports records from a file.
func (u User) Upload(content string) Reply {
	u.Site.T.Helper()
	var body strings.Builder
	form := multipart.NewWriter(&body)
	file, _ := form.CreateFormFile("file", "oyun.txt")
	fmt.Fprint(file, content)
	form.Close()
	return u.With("Content-Type", form.FormDataContentType()).Send(http.MethodPost, "/imports", body.String())
}
