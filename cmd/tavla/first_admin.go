package main

import (
	"context"
	"fmt"
	"io"

	"zarsiztavla/db"
	"zarsiztavla/views/paths"
)

// offerAdmin prints the link that makes the first admin, unless the site at that URL has one. Only the host can read
// the program's output, so no visitor can be quicker. The link stays out of the log, which is often sent elsewhere.
func offerAdmin(ctx context.Context, out io.Writer, store *db.DB, url string) error {
	key, err := store.Moderation.OpenClaim(ctx)
	if err != nil || key == "" {
		return err
	}
	fmt.Fprintf(out, "The site has no admin. To become it, open this link within a day, and show it to nobody:\n  %s\n",
		url+paths.ClaimLink(key))
	return nil
}
