package simulation_test

import "slices"

var accountHabits = []habit{
	{1, func(w *world) { w.signUp(w.arrive()) }},
	{1, signUpAsGuest},
	{1, changeAccount},
	{6, changeRelation},
	{1, func(w *world) { w.inAnyGame(func(id string, p *player) { w.post(p, "/settings/block", "game", id) }) }},
	{2, goOnVacation},
	{2, report},
	{4, moderate},
}

func (w *world) arrive() *player {
	visitor := newVisitor()
	w.players = append(w.players, visitor)
	return visitor
}

func (w *world) signUp(p *player) {
	name := w.newName("oyuncu")
	w.post(p, "/signup", "username", name, "password", password)
	account := w.anyRow("SELECT id FROM players WHERE name = ?", name)
	if account == nil {
		w.fail("anyone can sign up")
	}
	p.id, p.name = account[0], name
}

// signUpAsGuest has a guest make an account, or sign in to one that is already there.
func signUpAsGuest(w *world) {
	row := w.anyRow("SELECT id FROM players WHERE kind = 'guest'")
	if row == nil {
		return
	}
	guest, member := w.holder(row[0]), w.anyone()
	if w.oneIn(2) {
		w.signUp(guest)
	} else if w.post(guest, "/login", "username", member.name, "password", password).next != "" {
		guest.id, guest.name = member.id, member.name
	}
}

// changeAccount has a player delete their account, or make it a bot.
func changeAccount(w *world) {
	p := w.anyone()
	if w.oneIn(4) {
		w.post(p, "/settings/programs/bot", "current", password)
	} else if len(w.players) > 8 && w.post(p, "/settings/delete", "current", password).next != "" {
		w.players = slices.DeleteFunc(w.players, func(other *player) bool { return other == p })
	}
}

func changeRelation(w *world) {
	if other := w.anyRow("SELECT name FROM players WHERE kind = 'member'"); other != nil {
		w.post(w.anyone(), "/users/"+other[0]+oneOf(w, "/block", "/unblock", "/follow", "/unfollow"))
	}
}

func goOnVacation(w *world) {
	w.post(w.anyone(), oneOf(w, "/settings/vacation", "/settings/return"), "days", "2")
}

func report(w *world) {
	target := w.anyRow(`SELECT '/users/' || name FROM players WHERE kind = 'member'
		UNION ALL SELECT '/clubs/' || id FROM clubs UNION ALL SELECT '/tournaments/' || id FROM tournaments`)
	w.post(w.anyone(), target[0]+"/report", "cause", "abuse", "remark", privateWords)
}

func moderate(w *world) {
	moderator := w.anyRow("SELECT id FROM players WHERE moderator")
	if moderator == nil {
		return
	}
	by, act := w.mostly(moderator[0]), oneOf(w, "suspend", "suspend", "mute", "warn", "annul")
	target := w.anyone().id
	if suspended := w.anyRow(
		"SELECT id FROM players WHERE suspended AND kind = 'member'",
	); suspended != nil &&
		w.oneIn(2) {
		target, act = suspended[0], "restore"
	}
	w.post(by, "/moderation/players/"+target+"/act", "act", act, "reason", "For a test", "days", "7")
}
