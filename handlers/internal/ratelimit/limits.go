package ratelimit

import "time"

// The limits, which docs/http.md lists.
var (
	// Passwords is for an account's wrong ones only, and goes by the name that is tried.
	Passwords = &Limit{allowance{30, time.Second}, allowance{10, time.Minute}}
	// OwnPasswords is the same for browsers that have signed in to that account before.
	OwnPasswords = new(*Passwords)
	NewPlayers   = &Limit{address: allowance{30, 10 * time.Second}}
	NewGames     = &Limit{allowance{300, time.Second}, allowance{120, 5 * time.Second}}
	// Events is for making a club or a tournament, and for what notifies all who are in one.
	Events = &Limit{allowance{100, 10 * time.Second}, allowance{30, time.Minute}}
	Chat   = &Limit{allowance{100, time.Second / 2}, allowance{20, 2 * time.Second}}
	Notes  = &Limit{allowance{300, time.Second / 5}, allowance{60, time.Second}}
	Engine = &Limit{allowance{90, time.Second / 2}, allowance{45, time.Second}}
	// Imports is counted in parts of ImportPart bytes, since they are stored.
	Imports   = &Limit{allowance{300, 30 * time.Second}, allowance{100, 30 * time.Second}}
	Transfers = &Limit{allowance{60, time.Second}, allowance{20, 10 * time.Second}}
)

// ImportPart is the unit in which Imports counts.
const ImportPart = 16 << 10
