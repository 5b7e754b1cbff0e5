package simulation_test

import (
	"time"

	"zarsiztavla/db/model"
)

var seekAlertHabits = []habit{
	{4, func(w *world) { w.post(w.anyone(), "/lobby/alert", "alert", oneOf(w, "on", "on", "on", "")) }},
	{3, seekInVain},
}

// seekInVain has a player wait for a live game until it is announced, and checks who is told.
func seekInVain(w *world) {
	w.post(w.anyone(), "/lobby/seek", "clock", "900+15", "rated", oneOf(w, "on", ""))
	began := w.millis.Load()
	resting := w.rows("SELECT player_id FROM seek_alerts WHERE told_at > ?",
		w.now().Add(time.Minute-model.SeekAlertRest).UnixMilli())
	w.wait(6 * time.Second)
	for _, player := range resting {
		const toldSince = "SELECT id FROM notices WHERE kind = 'seek' AND player_id = ? AND created_at > ?"
		if w.rows(toldSince, player[0], began) != nil {
			w.fail("nobody is told of a seek soon after another, but %s is", player[0])
		}
	}
	unfit := w.rows(`SELECT p.id FROM notices n JOIN players p ON p.id = n.player_id JOIN players o ON o.id = n.other_id
		WHERE n.kind = 'seek' AND n.created_at > ?1 AND (p.id = o.id OR p.bot OR o.bot OR p.suspended OR p.away_until > ?2
			OR EXISTS (SELECT 1 FROM live_seats s WHERE s.player_id = p.id))`, began, w.millis.Load())
	if unfit != nil {
		w.fail("only someone who could take a seek is told of it, but %v is", unfit)
	}
}
