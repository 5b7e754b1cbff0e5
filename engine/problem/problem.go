// Package problem declares expected errors. An error is expected if it refuses a request for a
// reason that the player or program is told.
package problem

// Kind says what sort of refusal an error is, and so decides its HTTP status.
type Kind int

// These are the kinds of refusal.
const (
	// Invalid means that something which was entered must be put right.
	Invalid Kind = iota
	// Conflict means that the request does not fit the present state.
	Conflict
	// Forbidden means that the request is not this player's to make.
	Forbidden
	// SignedOut means that the request needs an account.
	SignedOut
	// NotFound means that the request names something that does not exist.
	NotFound
	// Busy means that the request should be made again a little later.
	Busy
	// Unavailable means that the site cannot do its work at present.
	Unavailable
)

// Code names an error for programs, and never changes once released.
// The error's sentences are under that name in the catalogues' section "error".
type Code string

// Error is an expected error.
type Error struct {
	Kind Kind
	Code Code
	text string
}

// New declares an expected error. The code is always a literal, so that a test can find it.
// The text is for logs and the command line.
func New(kind Kind, code Code, text string) error {
	return &Error{Kind: kind, Code: code, text: text}
}

func (e *Error) Error() string { return e.text }
