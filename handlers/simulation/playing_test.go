package simulation_test

import (
	"strconv"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

var playingHabits = []habit{
	{40, func(w *world) { w.inAnyGame(func(id string, _ *player) { w.playOn(id, oneOf(w, 1, 1, 2, 4)) }) }},
	{8, func(w *world) { w.inAnyGame(w.finish) }},
	{30, func(w *world) { w.inAnyGame(w.actAside) }},
	{4, func(w *world) { w.inAnyGame(w.claim) }},
	{10, answerOffer},
	{6, playComputersSide},
	{4, playWithCoach},
	{2, beatTheField},
}

// inAnyGame acts in a game that is in play, mostly as one of its players.
func (w *world) inAnyGame(act func(id string, p *player)) {
	seat := w.anyRow(`SELECT g.public_id, s.player_id FROM games g JOIN seats s ON s.game_id = g.id
		WHERE g.reason = '' ORDER BY g.id DESC LIMIT 24`)
	if seat != nil {
		act(seat[0], w.mostly(seat[1]))
	}
}

// playOn makes up to that many picks and turns, for whichever person the game waits for.
func (w *world) playOn(id string, most int) {
	for range most {
		due := w.anyRow(`SELECT s.player_id, g.position, g.ply, g.odds * (g.giver_seat = s.seat)
			FROM games g JOIN seats s ON s.game_id = g.id
			JOIN players p ON p.id = s.player_id WHERE g.public_id = ? AND s.standing IN ('pick', 'turn') AND p.level = 0`, id)
		if due == nil {
			return
		}
		p, position, ply := w.holder(due[0]), due[1], due[2]
		if position == "" {
			w.post(p, "/games/"+id+"/pick", "number", strconv.Itoa(1+w.random.IntN(6)))
		} else {
			w.post(p, "/games/"+id+"/turn", "ply", ply, "turn", w.anyTurn(position, due[3]), "onward", oneOf(w, "on", "off"))
		}
	}
}

// anyTurn is a turn for a player who gives those odds. Now and then the player forgets them.
func (w *world) anyTurn(position, odds string) string {
	p, err := engine.ParsePosition(position)
	w.must(err)
	gives, err := engine.ParseOdds(odds)
	w.must(err)
	if gives != 0 && !w.oneIn(5) {
		p = p.AtOdds(gives, 0)
	}
	return oneOf(w, p.AppendTurns(nil)...).String()
}

// finish ends a game, mostly after enough turns for it to count.
func (w *world) finish(id string, loser *player) {
	w.playOn(id, oneOf(w, 0, 4, 13, 13))
	w.post(loser, "/games/"+id+oneOf(w, "/resign", "/resign", "/resign-match"))
}

func (w *world) actAside(id string, p *player) {
	action := oneOf(w, "abort", "give-time", "later", "offer-draw", "offer-takeback", "keep-number",
		"stop-keeping", "play-out", "dismiss-coach", "go-back", "chat", "note")
	w.post(p, "/games/"+id+"/"+action, "text", privateWords)
}

// claim has a player claim a game, and checks that nobody loses a game which was not waiting for them.
func (w *world) claim(id string, p *player) {
	awaited := w.rows(`SELECT 1 FROM games g JOIN seats s ON s.game_id = g.id
		WHERE g.public_id = ? AND s.player_id <> ? AND s.standing IN ('pick', 'turn')`, id, p.id)
	if w.post(p, "/games/"+id+"/claim").next == "/games/"+id && awaited == nil {
		w.fail("a game can be claimed only from a player for whom it waits")
	}
}

func answerOffer(w *world) {
	offer := w.anyRow(`SELECT g.public_id, other.player_id, iif(s.draw_open, 'draw', 'takeback')
		FROM seats s JOIN games g ON g.id = s.game_id JOIN seats other ON other.game_id = g.id AND other.seat <> s.seat
		WHERE s.ended_at = 0 AND (s.draw_open OR s.takeback_open)`)
	if offer != nil {
		w.post(w.mostly(offer[1]), "/games/"+offer[0]+oneOf(w, "/accept-", "/decline-")+offer[2])
	}
}

// playComputersSide acts for the computer without its search, which is slow and does not follow the simulation's seed.
func playComputersSide(w *world) {
	ids, err := w.db.Games.ComputerJobs(w.t.Context())
	w.must(err)
	for _, id := range ids {
		g, err := w.db.ComputerGame(w.t.Context(), id)
		w.must(err)
		if g.SeatStatus() == game.ToPlay {
			turn := oneOf(w, g.Positions[len(g.Positions)-1].AppendTurns(nil)...).String()
			w.must(w.db.Act(w.t.Context(), id, g.Player, game.Play{Turn: turn, Ply: g.Ply}))
			w.step("the computer plays %s in %s", turn, id)
		}
	}
}

// playWithCoach acts for the coach without its search, for the same reason. It stops a turn, or finds one hopeless.
func playWithCoach(w *world) {
	due := w.anyRow(`SELECT g.public_id FROM games g JOIN seats s ON s.game_id = g.id AND s.seat = 0
		JOIN computer_seats c ON c.game_id = g.id WHERE s.standing = 'turn' AND s.deadline = 0 ORDER BY g.id`)
	if due == nil {
		return
	}
	id := game.ID(due[0])
	g, err := w.db.ComputerGame(w.t.Context(), id)
	w.must(err)
	turn := oneOf(w, g.Position.AppendTurns(nil)...)
	action := oneOf[game.Action](w,
		game.Stop{Turn: turn, Rev: g.Rev}, game.CoachedPlay{Play: game.Play{Turn: turn.String(), Ply: g.Ply}})
	w.must(w.db.Act(w.t.Context(), id, g.Opponent, action))
	w.step("the coach judges %s in %s", turn, id)
}

// beatTheField has a player who has no rank win several rated games, which may earn them one.
func beatTheField(w *world) {
	climber := w.anyRow("SELECT id FROM players WHERE kind = 'member' AND NOT ranked ORDER BY rating DESC LIMIT 2")
	if climber == nil {
		return
	}
	for range 3 {
		w.playRated(w.holder(climber[0]), w.anyone())
	}
}
