package web

import "zarsiztavla/engine/game"

// SizeOfGame is about how many bytes a loaded game takes in the cache.
func SizeOfGame(g game.Snapshot) int { return 2000 + 12*len(g.Turns) + 400*len(g.MatchGames) }
