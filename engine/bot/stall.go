package bot

import "zarsiztavla/engine/match"

// Courtesy is what a good sport does in a Classic game that has stalled, or nil if it is to play
// on. It resigns if the count would go against it, and otherwise accepts or offers a draw.
func Courtesy(game match.View) match.Action {
	if !game.Stalled() {
		return nil
	}
	switch leader, level := game.Leader(); {
	case !level && leader != game.Viewer:
		return match.Resign{}
	case game.Offers[game.Viewer.Other()][match.Draw].Open:
		return match.Accept{What: match.Draw, Rev: &game.Rev}
	case game.MayOffer(game.Viewer, match.Draw):
		return match.Propose{What: match.Draw, Rev: &game.Rev}
	default:
		return nil
	}
}
