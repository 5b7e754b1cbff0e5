package account

// Kind is what sort of player someone is.
type Kind string

// The kinds of person. A guest has played the computer or a friend with no account, and is known only
// by a cookie.
const (
	Member  Kind = "member"
	Guest   Kind = "guest"
	Deleted Kind = "deleted"
)

// The names of a guest with no nickname, and of every deleted account. No member can have them.
const (
	GuestName   Name = "(guest)"
	DeletedName Name = "(deleted)"
)
