package simulation_test

import "time"

var eveningHabits = []habit{
	{8, runEvening},
	{5, replayForfeit},
	{3, editTournament},
	{3, joinByOneLink},
	{1, holdMonthly},
}

// anyOptions returns some of a tournament's rare fields.
func (w *world) anyOptions() (fields []string) {
	for _, option := range [][]string{
		{"late", "on"},
		{"late", "on", "format", "swiss", "rounds", "5"},
		{"third_place", "on"},
		{"break", oneOf(w, "5", "60")},
		{oneOf(w, "min_rating", "max_rating"), "1500"},
		{"repeat", oneOf(w, "weekly", "monthly"), "starts", w.now().Add(time.Hour).Format(time.RFC3339)},
	} {
		if w.oneIn(4) {
			fields = append(fields, option...)
		}
	}
	return fields
}

func runEvening(w *world) {
	entrant := w.anyRow(`SELECT t.id, t.organiser_id, e.player_id, t.paused, e.left_out
		FROM tournaments t JOIN entrants e ON e.tournament_id = t.id
		WHERE t.stage IN ('open', 'playing') ORDER BY e.rowid`)
	if entrant == nil {
		return
	}
	tournament, organiser, entered := "/tournaments/"+entrant[0], w.mostly(entrant[1]), w.holder(entrant[2])
	switch roll := w.random.IntN(6); {
	case entrant[4] == "1" || roll < 2:
		w.post(entered, tournament+"/check-in")
	case entrant[3] == "1":
		w.post(organiser, tournament+"/resume")
	case roll == 2:
		w.post(organiser, tournament+"/pause")
	case roll == 3:
		w.post(organiser, tournament+"/break", "break", oneOf(w, "5", "20", "120"))
	case roll == 4:
		w.post(organiser, tournament+"/start", "only_here", "on")
	default:
		w.get(w.anyone(), tournament+oneOf(w, "/tv", "/calendar.ics"))
	}
}

// replayForfeit asks for one of the latest forfeits, by its game or by its round and player.
func replayForfeit(w *world) {
	forfeit := w.anyRow(`SELECT t.id, t.organiser_id, p.round, named.name, coalesce((
			SELECT public_id FROM games g WHERE g.event_id = t.id AND g.event_id <> '' AND g.round = p.round
				AND g.board = p.board ORDER BY g.id DESC), '')
		FROM tournaments t JOIN pairings p ON p.tournament_id = t.id AND p.forfeit
		JOIN entrants e ON e.tournament_id = t.id AND e.seed = p.first_seed JOIN players named ON named.id = e.player_id
		ORDER BY t.rowid DESC, p.round DESC, p.board LIMIT 6`)
	if forfeit != nil {
		fields := []string{"round", forfeit[2], "player", forfeit[3], "game", oneOf(w, "", forfeit[4])}
		w.post(w.mostly(forfeit[1]), "/tournaments/"+forfeit[0]+"/replay", fields...)
	}
}

func editTournament(w *world) {
	edited := w.anyRow("SELECT id, organiser_id FROM tournaments WHERE stage IN ('open', 'playing') ORDER BY rowid")
	if edited == nil {
		return
	}
	fields := oneOf(w, w.anyOptions(), w.anyTerms(), []string{"bots", "off"}, []string{"starts", ""}, nil)
	w.post(w.mostly(edited[1]), "/tournaments/"+edited[0]+"/edit", append(fields, "name", w.newName("Kupa "))...)
}

func joinByOneLink(w *world) {
	link := w.anyRow(`SELECT t.id, c.join_key FROM tournaments t JOIN clubs c ON c.id = t.club_id
		WHERE t.stage IN ('open', 'playing') ORDER BY t.rowid`)
	if link == nil {
		return
	}
	newcomer := w.anyone()
	w.get(newcomer, "/tournaments/"+link[0]+"?key="+link[1])
	w.post(newcomer, "/tournaments/"+link[0]+"/join", "key", link[1])
}

func holdMonthly(w *world) {
	w.must(oneOf(w, w.db.Tournaments.HoldMonthly, w.db.Tournaments.HoldMonthly, w.db.Tournaments.DropMonthly)(
		w.t.Context()))
	w.step("the site sees to its monthly tournament")
	for _, open := range w.rows(openMonthly) {
		w.post(w.anyone(), "/tournaments/"+open[0]+"/join")
		w.post(w.anyone(), "/tournaments/"+open[0]+"/join")
	}
}

const openMonthly = `
	SELECT t.id FROM players p JOIN tournaments t ON t.organiser_id = p.id WHERE p.kind = 'computer' AND t.stage = 'open'`

var eveningTruths = []truth{
	{"the site has at most one monthly tournament open", openMonthly + " LIMIT 1 OFFSET 1"},
	{"only a tournament in play is paused, and it then counts down to no round", `
		SELECT id FROM tournaments WHERE paused AND (stage <> 'playing' OR due_at > 0)`},
	{"a paused tournament has someone who can resume it", `
		SELECT t.id FROM tournaments t JOIN players organiser ON organiser.id = t.organiser_id
		WHERE t.paused AND (organiser.suspended OR organiser.kind <> 'member') AND NOT EXISTS (
			SELECT 1 FROM memberships m JOIN players p ON p.id = m.player_id
			WHERE m.club_id = t.club_id AND m.role = 'admin' AND NOT p.suspended)`},
	{"a pairing of a tournament in play has one game in play until it is decided, and then none", `
		SELECT t.id, p.round, p.board FROM tournaments t JOIN pairings p ON p.tournament_id = t.id
		WHERE t.stage = 'playing' AND (p.result = '') <> (
			SELECT count(*) FROM games g WHERE g.event_id = t.id AND g.event_id <> '' AND g.reason = ''
				AND g.round = p.round AND g.board = p.board)`},
	{"no forfeit of a tournament is rated, so none is rated twice by being played again", `
		SELECT g.id FROM games g JOIN seats s ON s.game_id = g.id
		WHERE g.event_id <> '' AND g.round > 0 AND g.reason IN ('forfeit', 'aborted') AND s.rating_after > 0`},
	{"only a finished tournament has places and winners", `
		SELECT t.id FROM tournaments t JOIN entrants e ON e.tournament_id = t.id
		WHERE t.stage <> 'finished' AND (e.place > 0 OR e.won)`},
	{"only a seeded player is left out, never of a knockout, and only a Swiss that takes them has latecomers", `
		SELECT t.id FROM tournaments t JOIN entrants e ON e.tournament_id = t.id
		WHERE e.left_out AND (e.seed < 0 OR t.format = 'knockout') OR e.latecomer AND NOT t.late`},
	{"a tournament's seeds run from 0, with no gap", `
		SELECT tournament_id FROM entrants WHERE seed >= 0 GROUP BY tournament_id
		HAVING count(DISTINCT seed) <> count(*) OR max(seed) <> count(*) - 1`},
	{"a tournament that repeats has a date, and a sequel only once it is no longer open", `
		SELECT id FROM tournaments WHERE repeats <> '' AND starts_at = 0 OR sequel_id <> '' AND stage = 'open'`},
}
