package simulation_test

var clubHabits = []habit{
	{2, foundClub},
	{10, joinClub},
	{8, actInClub},
	{5, joinLadder},
	{6, climbLadder},
}

func foundClub(w *world) {
	club := w.post(w.anyone(), "/clubs", "name", w.newName("Kulüp "), "listed", oneOf(w, "on", "")).next
	for i := 0; club != "" && i < 3; i++ {
		joinClub(w)
	}
}

func joinClub(w *world) {
	if club := w.anyRow("SELECT id, join_key FROM clubs ORDER BY created_at DESC LIMIT 2"); club != nil {
		w.post(w.anyone(), "/clubs/"+club[0]+"/join", "key", club[1])
	}
}

// anyManager returns a random club's ID and title, and the ID of someone who runs it. It returns nil if there is none.
func (w *world) anyManager() []string {
	return w.anyRow(`SELECT c.id, c.title, m.player_id FROM memberships m JOIN clubs c ON c.id = m.club_id
		WHERE m.role = 'admin' ORDER BY m.rowid`)
}

func actInClub(w *world) {
	manager := w.anyManager()
	if manager == nil {
		return
	}
	club, by := "/clubs/"+manager[0], w.mostly(manager[2])
	member := w.holder(w.anyRow("SELECT player_id FROM memberships WHERE club_id = ?", manager[0])[0])
	switch w.random.IntN(8) {
	case 0:
		w.post(by, club+"/edit", "name", manager[1], "listed", oneOf(w, "on", ""))
	case 1:
		w.post(by, club+oneOf(w, "/announce", "/renew"), "text", "Welcome")
	case 2, 3:
		w.post(member, club+"/leave")
	case 4:
		w.post(by, club+"/members/owner", "player", member.name)
	default:
		w.post(by, club+"/members/role", "player", member.name, "role", oneOf(w, "admin", "member", "removed", ""))
	}
}

func ladderPath(club string) string {
	if club == "site" {
		return "/ladder"
	}
	return "/clubs/" + club + "/ladder"
}

func joinLadder(w *world) {
	member := w.anyRow("SELECT club_id, player_id FROM memberships ORDER BY rowid")
	if member == nil || w.oneIn(3) {
		member = []string{"site", w.anyone().id}
	}
	w.post(w.mostly(member[1]), ladderPath(member[0])+oneOf(w, "/join", "/join", "/join", "/leave"))
}

func climbLadder(w *world) {
	pair := w.anyRow(`SELECT below.club_id, below.player_id, above.player_id FROM rungs below
		JOIN rungs above ON above.club_id = below.club_id AND above.place < below.place`)
	if pair != nil {
		w.post(w.mostly(pair[1]), ladderPath(pair[0])+"/challenge", "opponent", w.holder(pair[2]).name)
	}
}
