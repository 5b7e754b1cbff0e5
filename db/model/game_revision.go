package model

// GameRevision is what one cheap look at a game tells a reader. It decides what they can share with others.
type GameRevision struct {
	// Revision changes whenever anything stored of the game, its match or its players does, and never comes back.
	// Secret orders change it too, so no reply may show it.
	Revision string
	// Seated is set if the reader is one of the game's players.
	Seated bool
	// Outsider is set if the game is part of a competition that the reader may not know of.
	Outsider bool
}
