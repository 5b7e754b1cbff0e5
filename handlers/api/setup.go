package api

import "zarsiztavla/engine/game"

type setupReply struct {
	Position string `json:"position"`
	// First is nil in a challenge in which whoever accepts it is to move.
	First *string `json:"first"`
}

// setupReplyFor is nil for a game with a pick. It takes the players' names by seat.
func setupReplyFor(terms game.Terms, names [2]string) *setupReply {
	if !terms.FromPosition() {
		return nil
	}
	reply := &setupReply{Position: terms.Setup.Position.String()}
	if name := names[terms.Setup.First]; name != "" {
		reply.First = &name
	}
	return reply
}
