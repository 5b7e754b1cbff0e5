package account

// Kind is what sort of player someone is.
type Kind string

// These are the kinds of person. A guest has played the computer or a friend without an account, and is known only by a
// cookie.
const (
	Member  Kind = "member"
	Guest   Kind = "guest"
	Deleted Kind = "deleted"
)

// These are the names shown for a guest with no nickname, and for every deleted account. No member can take them.
const (
	GuestName   Name = "(guest)"
	DeletedName Name = "(deleted)"
)
