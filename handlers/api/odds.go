package api

import "zarsiztavla/engine/game"

type oddsReply struct {
	// Giver is nil in a challenge whose odds are to be given by whoever accepts it.
	Giver *string `json:"giver"`
	// Numbers are those that the giver may hold.
	Numbers []int `json:"numbers"`
}

// oddsReplyFor is nil for an even game. It takes the players' names by seat.
func oddsReplyFor(odds game.Odds, names [2]string) *oddsReply {
	if odds.Size == 0 {
		return nil
	}
	reply := &oddsReply{}
	if name := names[odds.Giver]; name != "" {
		reply.Giver = &name
	}
	for _, n := range odds.Size.Numbers() {
		reply.Numbers = append(reply.Numbers, int(n))
	}
	return reply
}
