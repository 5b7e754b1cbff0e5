package main

import (
	"regexp"
	"testing"
)

func TestScreensOfAnAdmin(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	for range 3 {
		c.seat("days=3")
	}
	c.edit("UPDATE games SET created_at = created_at - 86400000 * (id - 1) * 4")
	c.guest()
	c.command(t, "add-admin", c.ali.name)
	c.ali.post("/standing/seen", "act=1")
	_, found := c.ali.read("/admin/members?q="+c.mustafa.name, "")
	checkScreens(t, c.server,
		screen{name: "admin", reader: c.ali, path: "/admin"},
		screen{name: "admin-members", reader: c.ali, path: "/admin/members"},
		screen{name: "admin-member", reader: c.ali, path: regexp.MustCompile(`/admin/members/\d+`).FindString(found)},
	)
}
