package model

import "zarsiztavla/engine/problem"

// These are the errors that code outside db raises too, or tells apart. Any other is declared where it arises.
var (
	ErrChallengeClosed = problem.New(problem.Conflict, "challenge_closed", "this challenge is no longer open")
	ErrDisk            = problem.New(problem.Unavailable, "disk", "the database's disk is full or failing")
	ErrGuarded         = problem.New(problem.Forbidden, "guarded",
		"the engine gives nobody help with a position of a rated or tournament game in play")
	ErrInPlay = problem.New(problem.Forbidden, "in_play",
		"the engine gives no help with a game between people that is still being played")
	ErrLocked        = problem.New(problem.Unavailable, "locked", "another program has locked the database")
	ErrNoSuchMessage = problem.New(problem.Invalid, "no_such_message", "that is not one of your opponent's messages")
	ErrNotAdmin      = problem.New(problem.Forbidden, "not_admin", "only the club's admins can do that")
	ErrNotFound      = problem.New(problem.NotFound, "not_found", "not found")
	ErrNotMember     = problem.New(problem.Forbidden, "not_member", "that is for the club's members")
	ErrNotModerator  = problem.New(problem.Forbidden, "not_moderator", "that is for moderators")
)
