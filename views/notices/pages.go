package notices

import (
	"fmt"

	"zarsiztavla/db/model"
	"zarsiztavla/views/ui"
)

// List is a page of notices. here is its path, and older is the path of the next page, if there is one.
func List(list []model.Notice, here, older string) ui.Page {
	ids := make([]string, len(list))
	for i, n := range list {
		ids[i] = fmt.Sprint(n.ID, n.Folded)
	}
	return ui.Page{
		Title:   ui.Plain("notices.title"),
		Body:    noticeList(list, older),
		Updates: ui.Updates{Path: here, Version: ui.Digest(ids)},
	}
}
