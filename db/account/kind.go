package account

// Kind is what sort of player someone is.
type Kind string

// The kinds of person. A guest has played the computer with no account, and is known only
// by a cookie.
const (
	Member Kind = "member"
	Guest  Kind = "guest"
)

// GuestName is the name of every guest. No member can have it.
const GuestName Name = "(guest)"
