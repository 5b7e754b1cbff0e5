package model

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

// SiteLadder is the ID of the site's own ladder, which belongs to no club.
const SiteLadder ClubID = "site"

// Ladder is a ladder as a viewer sees it.
type Ladder struct {
	ID ClubID
	// Club is the name of the ladder's club. It is empty for the site's own ladder.
	Club string
	Size int
	// Rungs has the top places, and those around the viewer's.
	Rungs []Rung
	// Place is the viewer's place, or zero if they are not on the ladder. MayJoin is set if they could join it.
	Place   int
	MayJoin bool
	// Full is set if the viewer has made as many challenges as can be in play.
	Full bool
}

// Rung is a player's place on a ladder.
type Rung struct {
	Person
	Place      int
	Idle, Away bool
	// Game is the one that they are playing on it with the viewer, if any.
	Game game.ID
	// Open is set if the viewer can challenge them.
	Open bool
}

// LadderTerms are those of every game on a ladder.
func LadderTerms() game.Terms {
	return game.Terms{Days: 3, Rated: true, Ruleset: engine.Tournament, Binding: true}
}
