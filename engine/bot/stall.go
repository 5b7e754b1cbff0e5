package bot

import "zarsiztavla/engine/game"

// Courtesy returns the computer's action in a Classic game that has stalled, or nil if it should
// play on. It resigns if the count would go against it, and otherwise accepts or offers a draw.
func Courtesy(g game.View) game.Action {
	if !g.Stalled() {
		return nil
	}
	switch leader, level := g.Leader(); {
	case !level && leader != g.Viewer:
		return game.Resign{}
	case g.Offers[g.Viewer.Other()][game.Draw].Open:
		return game.Accept{What: game.Draw, Rev: &g.Rev}
	case g.MayOffer(g.Viewer, game.Draw):
		return game.Propose{What: game.Draw, Rev: &g.Rev}
	default:
		return nil
	}
}
