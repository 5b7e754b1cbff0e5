package simulation_test

import (
	"net/http"

	"zarsiztavla/db/account"
	"zarsiztavla/handlers"
)

var adminHabits = []habit{
	{1, changeAdmins},
	{2, administer},
	{1, signUpOnClosedSite},
}

// changeAdmins has someone use the host's link if the site has no admin. Otherwise the host sometimes removes one.
func changeAdmins(w *world) {
	key, err := w.db.Moderation.OpenClaim(w.t.Context())
	w.must(err)
	w.step("the host asks for an admin's link")
	if key != "" {
		w.post(w.anyone(), "/admin/claim/accept", "key", string(key), "current", password)
	} else if w.oneIn(3) {
		name := w.anyRow("SELECT name FROM players WHERE admin")[0]
		w.must(w.db.Moderation.SetAdmin(w.t.Context(), account.KeyOf(name), false))
		w.step("the host removes the admin %s", name)
	}
}

// administer has an admin look at the site, and then act.
func administer(w *world) {
	admin := w.anyRow("SELECT id FROM players WHERE admin")
	if admin == nil {
		return
	}
	const changeable = `SELECT concat_ws(' ', banner, (SELECT total(id * moderator) FROM players),
		(SELECT group_concat(recovery_hash, '') FROM players)) FROM site`
	const logged = "SELECT count(*) FROM acts"
	by, member := w.mostly(admin[0]), "/admin/members/"+w.anyRow("SELECT id FROM players WHERE level = 0")[0]
	w.get(by, oneOf(w, "/admin", "/admin/members", member))
	act := oneOf(w, "/admin/banner", "/admin/clear-banner", member+"/recovery",
		member+"/add-moderator", member+"/remove-moderator", member+"/remove-moderator")
	if w.oneIn(12) {
		act = "/admin/backup"
	}
	typed := oneOf(w, password, password, password, "a wrong one")
	stateBefore, logBefore := w.rows(changeable)[0][0], w.rows(logged)[0][0]
	answer := w.post(by, act, "current", typed, "text", w.newName("duyuru"))
	acted := answer.status == http.StatusOK || w.rows(changeable)[0][0] != stateBefore
	if acted && (by.id != admin[0] || typed != password) {
		w.fail("only an admin acts, and only with their password")
	}
	if acted != (w.rows(logged)[0][0] != logBefore) {
		w.fail("the log has each act of an admin's, and nothing else")
	}
}

// linksAndWhetherTheyInvite takes the time, and lists links to challenges, clubs and tournaments.
const linksAndWhetherTheyInvite = `
	WITH keys AS (
		SELECT c.id, c.join_key, NOT p.suspended AS works
		FROM clubs c JOIN owners o ON o.club_id = c.id JOIN players p ON p.id = o.player_id)
	SELECT '/', 0
	UNION ALL SELECT '/challenges/' || c.id, NOT c.listed AND c.opponent_id IS NULL AND c.expires_at > ?
			AND p.kind = 'member' AND NOT p.suspended
		FROM challenges c JOIN players p ON p.id = c.challenger_id WHERE c.status = 'open'
	UNION ALL SELECT '/challenges/' || max(id), 0 FROM challenges WHERE status <> 'open' GROUP BY status
	UNION ALL SELECT '/clubs/' || id, 0 FROM clubs
	UNION ALL SELECT '/clubs/' || id || '?key=' || join_key, works FROM keys
	UNION ALL SELECT '/tournaments/' || t.id || '?key=' || k.join_key, k.works
		FROM tournaments t JOIN keys k ON k.id = t.club_id`

// signUpOnClosedSite closes the site for as long as a visitor tries to sign up by some link.
func signUpOnClosedSite(w *world) {
	open := w.site
	defer func() { w.site = open }()
	w.site = handlers.New(handlers.Config{
		DB: w.db, Hub: w.hub, Presence: w.present, Pool: thread, Now: w.now, NoRateLimit: true, InvitedOnly: true,
	})
	link, visitor, name := w.anyRow(linksAndWhetherTheyInvite, w.millis.Load()), newVisitor(), w.newName("oyuncu")
	w.post(visitor, "/signup", "username", name, "password", password, "next", link[0])
	admitted := w.anyRow("SELECT id FROM players WHERE name = ?", name) != nil
	if admitted != (link[1] == "1") {
		w.fail("a closed site admits the invited and nobody else, but for %s that is %v", link[0], admitted)
	}
	if admitted {
		w.learnAccount(visitor)
		w.players = append(w.players, visitor)
	}
}
