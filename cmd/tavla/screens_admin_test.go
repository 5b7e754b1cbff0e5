package main

import (
	"os"
	"path/filepath"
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
	eventually(t, "the first backup", func() bool {
		return len(must(filepath.Glob(filepath.Join(c.dir, "backups", "tavla-2*.db")))) > 0
	})
	must(0, os.RemoveAll(filepath.Join(c.dir, "backups"))) // The page is to show an alarm.
	checkScreens(t, c.server,
		screen{name: "admin", reader: c.ali, path: "/admin", tap: "#days summary", ready: "#backup.alarm"},
		screen{name: "admin-members", reader: c.ali, path: "/admin/members"},
		screen{name: "admin-member", reader: c.ali, path: regexp.MustCompile(`/admin/members/\d+`).FindString(found)},
	)
}
