package simulation_test

import (
	"slices"
	"strings"
)

var pairingHabits = []habit{
	{14, invite},
	{8, seek},
	{20, answerChallenge},
	{6, attendSeek},
	{5, rematch},
	{2, challengeComputer},
}

// anyPace returns a form field and its value, which at random make a game either live or one played over days.
func (w *world) anyPace() []string {
	return oneOf(w, []string{"clock", "600+5"}, []string{"clock", "180+3"}, []string{"days", "1"}, []string{"days", "3"})
}

func (w *world) anyTerms() []string {
	return append(w.anyPace(), "rated", oneOf(w, "on", ""), "rules", "v2", "points", oneOf(w, "1", "1", "3"))
}

// anyOdds returns the fields of a challenge that is at odds one time in three.
func (w *world) anyOdds() []string {
	if !w.oneIn(3) {
		return nil
	}
	return []string{"odds", oneOf(w, "1", "2", "3", "4"), "giver", oneOf(w, "me", "them")}
}

// anySetup returns the fields of a challenge that is from a position one time in five. Its pair suits any odds.
func (w *world) anySetup() []string {
	if !w.oneIn(5) {
		return nil
	}
	position := oneOf(w, "4HPwATDgc/ABMA:65", "qAAAkCoAAAAAAA:56")
	return []string{"position", position, "first", oneOf(w, "me", "them")}
}

func invite(w *world) {
	to := oneOf(w, []string{"opponent", w.anyone().name}, []string{"listed", oneOf(w, "on", "")})
	public := []string{"public", oneOf(w, "on", "")}
	w.post(w.anyone(), "/challenges", slices.Concat(w.anyTerms(), w.anyOdds(), w.anySetup(), to, public)...)
}

func seek(w *world) {
	terms := w.anyTerms()
	for range oneOf(w, 1, 2) {
		w.post(w.anyone(), "/lobby/seek", append(terms, "any", oneOf(w, "on", ""))...)
	}
}

func answerChallenge(w *world) {
	challenge := w.anyRow(`SELECT id, challenger_id, coalesce(opponent_id, '') FROM challenges WHERE status = 'open'
		ORDER BY created_at`)
	if challenge == nil {
		return
	}
	path, answerer := "/challenges/"+challenge[0], w.anyone()
	if challenge[2] != "" {
		answerer = w.mostly(challenge[2])
	}
	switch w.random.IntN(10) {
	case 0:
		w.post(w.mostly(challenge[1]), path+"/withdraw")
	case 1:
		w.post(answerer, path+"/decline")
	case 2:
		w.becomeGuest(path+"/accept", "nickname", w.newName("Konuk"))
	default:
		w.post(answerer, path+"/accept")
	}
}

func attendSeek(w *world) {
	sought := w.anyRow(
		"SELECT id, challenger_id FROM challenges WHERE status = 'open' AND listed AND base > 0 ORDER BY created_at",
	)
	if sought != nil {
		w.post(w.mostly(sought[1]), "/challenges/"+sought[0]+oneOf(w, "/wait", "/wait", "/leave"))
	}
}

func rematch(w *world) {
	seat := w.anyRow(`SELECT g.public_id, s.player_id FROM games g JOIN seats s ON s.game_id = g.id
		WHERE g.reason <> '' ORDER BY g.id DESC LIMIT 10`)
	if seat == nil {
		return
	}
	var fields []string
	if w.oneIn(2) {
		fields = []string{
			"odds", oneOf(w, "0", "1", "2"), "giver", oneOf(w, "me", "them"), "unrated", oneOf(w, "on", "on", ""),
		}
	}
	w.post(w.mostly(seat[1]), "/games/"+seat[0]+"/rematch", fields...)
	if w.oneIn(2) {
		answerRematch(w, seat[0])
	}
}

// answerRematch has the player who was offered a game's rematch look at its page, and ask for one at some odds.
// If that begins a game, it is at those odds.
func answerRematch(w *world, id string) {
	offer := w.anyRow(`SELECT c.opponent_id FROM games g JOIN challenges c ON c.rematch_of = g.id
		WHERE g.public_id = ? AND c.status = 'open'`, id)
	if offer == nil {
		return
	}
	by, odds, giver := w.holder(offer[0]), oneOf(w, "0", "1"), oneOf(w, "me", "them")
	w.get(by, "/games/"+id)
	next := w.post(by, "/games/"+id+"/rematch", "odds", odds, "giver", giver, "unrated", "on").next
	begun := w.anyRow(`SELECT g.odds, iif(s.seat = g.giver_seat, 'me', 'them')
		FROM games g JOIN seats s ON s.game_id = g.id WHERE g.public_id = ? AND g.public_id <> ? AND s.player_id = ?`,
		strings.TrimPrefix(next, "/games/"), id, offer[0])
	if begun != nil && (begun[0] != odds || odds != "0" && begun[1] != giver) {
		w.fail("a rematch begins only at the odds that were asked for, but has %v", begun)
	}
}

func challengeComputer(w *world) {
	fields := slices.Concat(w.anyOdds(), w.anySetup(), []string{"bot", "1", "clock", oneOf(w, "", "600+5")})
	if w.oneIn(3) {
		w.becomeGuest("/challenges", fields...)
	} else {
		w.post(w.anyone(), "/challenges", fields...)
	}
}

// becomeGuest has a new visitor send a form that makes them a guest, if it succeeds.
func (w *world) becomeGuest(path string, fields ...string) {
	visitor := newVisitor()
	if strings.HasPrefix(w.post(visitor, path, fields...).next, "/games/") {
		w.learnAccount(visitor)
		w.players = append(w.players, visitor)
	}
}
