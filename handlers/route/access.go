package route

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/request"
)

// Access says who may use a route. Unless it says otherwise, a program's token is refused,
// and so is a suspended player's POST.
type Access struct {
	role                role
	tokens, suspended   bool
	seatedFirst, stream bool
}

type role uint8

const (
	anyone role = iota
	signedIn
	named
	member
	moderator
	admin
)

// The kinds of reader that a route can ask for.
var (
	Anyone = Access{role: anyone}
	// SignedIn is a member or a guest.
	SignedIn = Access{role: signedIn}
	// Named is a member, or a guest who has a nickname.
	Named     = Access{role: named}
	Member    = Access{role: member}
	Moderator = Access{role: moderator}
	// Admin is an admin of the site, and not of a club.
	Admin = Access{role: admin}
)

// OrToken lets a program use the route with a player's token. It is for the routes that find, play and read games.
func (a Access) OrToken() Access {
	a.tokens = true
	return a
}

// EvenSuspended lets a suspended player post to the route.
// It is for their own account, and for the boards that store nothing.
func (a Access) EvenSuspended() Access {
	a.suspended = true
	return a
}

// SeatedFirst has the two players of the route's game go ahead of everyone. It is for what playing a game needs.
func (a Access) SeatedFirst() Access {
	a.seatedFirst = true
	return a
}

var errSignedOut = problem.New(problem.SignedOut, "signed_out", "that needs a sign-in")

// Check refuses a request whose player is not of the kind that is asked for.
func (a Access) Check(c echo.Context) error {
	player := request.Player(c)
	_, hasNickname := player.Name.Nickname()
	isMember := player.Kind == account.Member
	switch {
	case a.role == signedIn && player.ID == 0,
		a.role == named && !isMember && !hasNickname,
		a.role >= member && !isMember:
		return errSignedOut
	case a.role == moderator && !player.Moderator:
		return model.ErrNotModerator
	case a.role == admin && !player.Admin:
		return model.ErrNotSiteAdmin
	default:
		return nil
	}
}

// AllowsTokens reports whether a request's route was declared with OrToken.
func AllowsTokens(c echo.Context) bool { return accessOf(c).tokens }

// AllowsSuspended reports whether a request's route was declared with EvenSuspended.
func AllowsSuspended(c echo.Context) bool { return accessOf(c).suspended }

// PutsSeatedFirst reports whether a request's route was declared with SeatedFirst.
func PutsSeatedFirst(c echo.Context) bool { return accessOf(c).seatedFirst }

// Streams reports whether a request's route was declared with Router.Stream.
func Streams(c echo.Context) bool { return accessOf(c).stream }

func accessOf(c echo.Context) Access {
	a, _ := c.Get(accessKey).(Access)
	return a
}
