package simulation_test

import "time"

var tournamentHabits = []habit{
	{4, organise},
	{8, actInTournament},
	{8, finishTournamentGame},
}

func organise(w *world) {
	by, format := w.anyone(), oneOf(w, "round-robin", "knockout", "swiss")
	fields := append(w.anyTerms(), "name", w.newName("Kupa "), "format", format)
	entrants := w.rows("SELECT id FROM players WHERE kind = 'member'")
	if manager := w.anyManager(); manager != nil && w.oneIn(2) {
		by, fields = w.holder(manager[2]), append(fields, "club", manager[0])
		entrants = w.rows("SELECT player_id FROM memberships WHERE club_id = ?", manager[0])
		if w.oneIn(2) { // Of two values for a field, the first counts.
			fields = append([]string{"odds", "on", "rated", oneOf(w, "", "", "", "on")}, fields...)
		}
	}
	if format == "swiss" {
		fields = append(fields, "rounds", oneOf(w, "3", "4"))
	}
	if w.oneIn(4) {
		fields = append(fields, "starts", w.now().Add(oneOf(w, time.Minute, time.Hour)).Format(time.RFC3339))
	}
	fields = append(w.anyOptions(), fields...)
	tournament := w.post(by, "/tournaments", append(fields, "bots", oneOf(w, "on", ""))...).next
	if tournament == "" {
		return
	}
	for range 2 + w.random.IntN(6) {
		w.post(w.holder(oneOf(w, entrants...)[0]), tournament+"/join")
	}
	if w.oneIn(2) {
		w.post(by, tournament+"/start")
	}
}

func actInTournament(w *world) {
	entrant := w.anyRow(
		`SELECT t.id, t.organiser_id, e.player_id FROM tournaments t JOIN entrants e ON e.tournament_id = t.id
		WHERE t.stage IN ('open', 'playing') ORDER BY e.rowid`,
	)
	if entrant == nil {
		return
	}
	tournament, organiser, entered := "/tournaments/"+entrant[0], w.mostly(entrant[1]), w.holder(entrant[2])
	switch w.random.IntN(12) {
	case 0:
		w.post(organiser, tournament+"/cancel")
	case 1:
		w.post(organiser, tournament+"/remove", "player", entered.name)
	case 2:
		w.post(organiser, tournament+"/last-day", "day", w.now().AddDate(0, 0, 2).Format(time.DateOnly))
	case 3, 4:
		w.post(entered, tournament+"/leave")
	case 5, 6, 7:
		w.post(w.anyone(), tournament+"/join")
	default:
		w.post(organiser, tournament+"/start")
	}
}

func finishTournamentGame(w *world) {
	seat := w.anyRow(`SELECT g.public_id, s.player_id FROM games g JOIN seats s ON s.game_id = g.id
		WHERE g.event_id <> '' AND g.reason = '' ORDER BY g.id`)
	if seat != nil {
		w.finish(seat[0], w.holder(seat[1]))
	}
}
