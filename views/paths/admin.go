package paths

import (
	"fmt"
	"net/url"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
)

// These are the admins' pages.
const (
	Admin        = "/admin"
	AdminMembers = "/admin/members"
	AdminClaim   = "/admin/claim"
)

// AdminMember is where an admin sees a member.
func AdminMember(id account.ID) string { return fmt.Sprint(AdminMembers, "/", id) }

// ClaimLink is where the holder of a key becomes the first admin.
func ClaimLink(key model.ClaimKey) string { return AdminClaim + "?key=" + url.QueryEscape(string(key)) }
