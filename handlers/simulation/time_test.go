package simulation_test

import (
	"errors"
	"time"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/jobs"
)

var timeHabits = []habit{
	{20, func(w *world) { w.wait(oneOf(w, time.Second, 5*time.Second, 25*time.Second)) }},
	{4, func(w *world) { w.wait(oneOf(w, 70*time.Second, 11*time.Minute, 2*time.Hour)) }},
	{1, letDaysPass},
	{1, restart},
}

// wait lets time pass while the site runs, and has it do what is then due.
func (w *world) wait(d time.Duration) {
	ctx := w.t.Context()
	w.millis.Add(d.Milliseconds())
	w.must(w.db.Alive(ctx, d+model.Outage, d+model.LiveOutage))
	w.must(errors.Join(w.db.Upkeep.KeepTime(ctx), w.db.Upkeep.KeepLiveTime(ctx)))
	w.must(jobs.Rematches{DB: w.db, Presence: w.present, Now: w.now}.Round(ctx))
	w.step("%v passes", d)
	if late := w.rows("SELECT game_id FROM seats WHERE deadline > 0 AND deadline < ?", w.millis.Load()-1); late != nil {
		w.fail("a game ends when its time runs out, but not %v", late)
	}
}

func letDaysPass(w *world) {
	w.wait(oneOf(w, game.Day, game.Day, 4*game.Day, 31*game.Day))
	w.must(w.db.Upkeep.Sweep(w.t.Context()))
	w.step("the site sweeps")
}

// restart stops the site and starts it again on the same database file. Nobody may lose a game because of the downtime.
func restart(w *world) {
	const inPlay = "SELECT count(*) FROM games WHERE reason = ''"
	before, down := w.rows(inPlay)[0][0], oneOf(w, time.Second, 30*time.Second, 2*time.Hour)
	w.stop()
	w.millis.Add(down.Milliseconds())
	w.start()
	late := w.rows(
		"SELECT game_id FROM seats WHERE deadline > 0 AND deadline < ?",
		w.millis.Load()-time.Second.Milliseconds(),
	)
	w.step("the site restarts after %v", down)
	if after := w.rows(inPlay)[0][0]; after != before || late != nil {
		w.fail("a restart ends no game, but %s in play became %s, and %v are late", before, after, late)
	}
}
