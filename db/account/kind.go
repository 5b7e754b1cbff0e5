package account

// Kind is what sort of player someone is.
type Kind string

// The kinds of person. A guest has played the computer with no account, and is known only
// by a cookie.
const (
	Member  Kind = "member"
	Guest   Kind = "guest"
	Deleted Kind = "deleted"
)

// The names of every guest, and of every deleted account. No member can have them.
const (
	GuestName   Name = "(guest)"
	DeletedName Name = "(deleted)"
)
