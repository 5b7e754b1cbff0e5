package paths

// These are the page that asks whom to play, and the pages that it leads to.
const (
	NewGame         = "/new"
	NewWithFriend   = "/new/friend"
	NewWithAnyone   = "/new/anyone"
	NewWithComputer = "/new/computer"
)
