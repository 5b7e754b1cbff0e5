package ratelimit

import "time"

// The limits, which docs/http.md lists.
var (
	// Passwords limits tries at a password. An account is known by the name tried, and only wrong tries count for it.
	Passwords = &Limit{allowance{30, time.Second}, allowance{10, time.Minute}}
	// OwnPasswords is the same for browsers that have signed in to that account before.
	OwnPasswords = new(*Passwords)
	// SparePasswords gives each account a few more tries when a proxy's one address has used up Passwords.
	SparePasswords = &Limit{account: allowance{3, 20 * time.Minute}}
	NewPlayers     = &Limit{address: allowance{30, 10 * time.Second}}
	NewGames       = &Limit{allowance{300, time.Second}, allowance{120, 5 * time.Second}}
	// Organising is for making a club or a tournament, and for what notifies all who are in one.
	Organising = &Limit{allowance{100, 10 * time.Second}, allowance{30, time.Minute}}
	Chat       = &Limit{allowance{100, time.Second / 2}, allowance{20, 2 * time.Second}}
	Notes      = &Limit{allowance{300, time.Second / 5}, allowance{60, time.Second}}
	Engine     = &Limit{allowance{90, time.Second / 2}, allowance{45, time.Second}}
	Reports    = &Limit{allowance{60, 10 * time.Second}, allowance{20, time.Minute}}
	// Turns is for pages that go through a whole game, counted in parts of TurnsPart turns.
	Turns = &Limit{allowance{600, 25 * time.Millisecond}, allowance{400, 50 * time.Millisecond}}
	// Imports is counted in parts of ImportPart bytes, since they are stored.
	Imports   = &Limit{allowance{300, 30 * time.Second}, allowance{100, 30 * time.Second}}
	Transfers = &Limit{allowance{60, time.Second}, allowance{20, 10 * time.Second}}
	// Downloads is counted in parts of DownloadPart bytes, as they are sent.
	Downloads = &Limit{allowance{2048, time.Second / 4}, allowance{1024, time.Second / 2}}
	// Ahead is how often a seated player's requests go first. Past it they wait with everyone's.
	Ahead = &Limit{account: allowance{100, time.Second / 10}}
)

// DownloadPart is the unit in which Downloads counts.
const DownloadPart = 8 << 10

// ImportPart is the unit in which Imports counts.
const ImportPart = 16 << 10

// TurnsPart is the unit in which Turns counts. A shorter game costs nothing.
const TurnsPart = 100
