package simulation_test

import (
	"slices"

	"zarsiztavla/handlers/sitetest"
)

// truth is something that must hold after every step, with a query for whatever breaks it.
type truth struct{ claim, exceptions string }

var truths = []truth{
	{"nobody is in two live games with people", `
		SELECT s.player_id FROM seats s JOIN games g ON g.id = s.game_id
		WHERE s.live = 1 AND s.ended_at = 0 AND NOT EXISTS (SELECT 1 FROM computer_seats c WHERE c.game_id = g.id)
		GROUP BY s.player_id HAVING count(*) > 1`},
	{"nobody who is in a live game with a person seeks another", `
		SELECT c.id FROM challenges c JOIN live_seats s ON s.player_id = c.challenger_id
		WHERE c.status = 'open' AND c.listed = 1 AND c.base > 0`},
	{"every club is owned by an admin who can run it, if any of its members can", `
		SELECT m.club_id FROM memberships m JOIN players p ON p.id = m.player_id
		LEFT JOIN owners o ON o.club_id = m.club_id AND o.player_id = m.player_id AND m.role = 'admin'
		WHERE m.role <> 'removed' AND NOT p.suspended AND NOT p.bot GROUP BY m.club_id HAVING count(o.club_id) <> 1`},
	{"fair play can look up every game in play", `
		SELECT id FROM games WHERE reason = '' AND position <> '' AND length(made_points) <> 24`},
	{"a notice of a seek is of an open one, to someone who asked and has no block with its maker", `
		SELECT n.id FROM notices n JOIN challenges c ON c.id = n.challenge_id
		WHERE n.kind = 'seek' AND (c.status <> 'open' OR NOT c.listed OR c.base = 0
			OR n.player_id NOT IN (SELECT player_id FROM seek_alerts)
			OR EXISTS (SELECT 1 FROM blocks b WHERE b.player_id IN (n.player_id, n.other_id)
				AND b.other_id IN (n.player_id, n.other_id)))`},
	{"only members ask to be told of seeks", `
		SELECT p.id FROM seek_alerts a JOIN players p ON p.id = a.player_id WHERE p.kind <> 'member'`},
	{"no giver of odds holds or has picked a number that they gave up", `
		SELECT id FROM games WHERE odds > 0 AND (
			CAST(substr(position, -2 + (first_seat + ply + giver_seat) % 2, 1) AS INTEGER) BETWEEN 1 AND odds
			OR CAST(substr(secret, 1 + giver_seat, 1) AS INTEGER) BETWEEN 1 AND odds
			OR CAST(substr(after_tie, 1 + giver_seat, 1) AS INTEGER) BETWEEN 1 AND odds
			OR CAST(substr(picks, -2 + giver_seat, 1) AS INTEGER) BETWEEN 1 AND odds)`},
	{"no game at odds is rated", `
		SELECT g.id FROM games g JOIN seats s ON s.game_id = g.id WHERE g.odds > 0 AND (g.rated OR s.rating_after > 0)`},
	{"a game has the odds of its challenge, and of the other games of its match", `
		SELECT g.id FROM challenges c JOIN games g ON g.id = c.game_id WHERE c.odds <> g.odds OR c.giver_seat <> g.giver_seat
		UNION ALL SELECT min(id) FROM games WHERE series_id <> '' GROUP BY series_id
			HAVING count(DISTINCT 2 * odds + giver_seat) > 1`},
	{"a game starts where its challenge does, and has no pick if that is a position", `
		SELECT g.id FROM challenges c JOIN games g ON g.id = c.game_id
		WHERE c.setup <> g.setup OR g.setup <> '' AND (c.first_seat <> g.first_seat OR g.picks <> ''
			OR NOT EXISTS (SELECT 1 FROM turns t WHERE t.game_id = g.id AND t.ply = 0 AND t.position = g.setup))`},
	{"the coach holds back a turn only while it is due, and that is help", `
		SELECT id FROM games WHERE stopped_turn <> '' AND (reason <> '' OR (first_seat + ply) % 2 = 1 OR help = 0)`},
	{"an admin is a moderator, and a moderator is a member who is neither suspended nor a bot", `
		SELECT id FROM players WHERE admin AND NOT moderator OR moderator AND (kind <> 'member' OR suspended OR bot)`},
	{"no link can make an admin while there is one", `
		SELECT p.id FROM site JOIN players p ON p.moderator = 1 AND p.admin WHERE claim_hash <> ''`},
	{"nobody blocks themselves", `SELECT player_id FROM blocks WHERE player_id = other_id`},
	{"a bot enters only a tournament that is open to bots", `
		SELECT t.id FROM players p JOIN entrants e ON e.player_id = p.id JOIN tournaments t ON t.id = e.tournament_id
		WHERE p.bot = 1 AND e.entry = 'in' AND t.stage IN ('open', 'playing') AND NOT t.bots`},
	{"only a club's unrated tournament is at odds, though its club may close once it has begun", `
		SELECT id FROM tournaments WHERE at_odds AND (rated OR club_id = '' AND stage = 'open')`},
	{"a pairing has odds only in a tournament at odds, and keeps their size and their giver", `
		SELECT t.id, g.round, g.board FROM tournaments t JOIN games g ON g.event_id = t.id AND g.event_id <> ''
		JOIN seats s ON s.game_id = g.id AND s.seat = g.giver_seat GROUP BY t.id, g.round, g.board
		HAVING max(g.odds) > 0 AND (NOT t.at_odds OR min(g.odds) < max(g.odds) OR count(DISTINCT s.player_id) > 1)`},
	{"a game has at most one rematch that is open or accepted", `
		SELECT a.id FROM challenges a JOIN challenges b ON b.rematch_of = a.rematch_of AND b.created_at > a.created_at
		WHERE b.status IN ('open', 'accepted')
			AND (a.status = 'accepted' OR a.status = 'open' AND a.expires_at > b.created_at)`},
	{"a tournament's winner is first in its table", `SELECT tournament_id FROM entrants WHERE won AND place <> 1`},
	{"every open tournament starts by itself, or has someone who can start it", `
		SELECT t.id FROM tournaments t JOIN players organiser ON organiser.id = t.organiser_id
		WHERE t.stage = 'open' AND t.due_at = 0 AND (organiser.suspended OR organiser.kind <> 'member') AND NOT EXISTS (
			SELECT 1 FROM memberships m JOIN players p ON p.id = m.player_id
			WHERE m.club_id = t.club_id AND m.role = 'admin' AND NOT p.suspended)`},
	{"a tournament in play has a game in play, or a round to come", `
		SELECT t.id FROM tournaments t WHERE t.stage = 'playing' AND t.due_at = 0 AND NOT t.paused
		AND NOT EXISTS (SELECT 1 FROM games g WHERE g.event_id = t.id AND g.event_id <> '' AND g.reason = '')`},
	{"only a club's members are in its unfinished tournaments and on its ladder", `
		SELECT club_id, player_id FROM (
			SELECT t.club_id, e.player_id FROM tournaments t JOIN entrants e ON e.tournament_id = t.id
			WHERE t.stage IN ('open', 'playing') AND t.club_id <> '' AND e.entry = 'in'
			UNION ALL SELECT club_id, player_id FROM rungs WHERE club_id <> 'site') entered
		WHERE NOT EXISTS (SELECT 1 FROM memberships m
			WHERE m.club_id = entered.club_id AND m.player_id = entered.player_id AND m.role <> 'removed')`},
	{"a ladder's places run from 1, with no gap", `
		SELECT club_id FROM rungs GROUP BY club_id HAVING count(DISTINCT place) <> count(*) OR max(place) <> count(*)`},
	{"nobody waits for a player who is suspended or deleted", `
		SELECT p.id FROM players p WHERE (p.suspended OR p.kind = 'deleted') AND (
			EXISTS (SELECT 1 FROM seats s WHERE s.player_id = p.id AND s.ended_at = 0)
			OR EXISTS (SELECT 1 FROM challenges c WHERE c.challenger_id = p.id AND c.status = 'open')
			OR EXISTS (SELECT 1 FROM rungs r WHERE r.player_id = p.id))`},
	{"the rating changes shown add up to the rating", `
		SELECT p.id, p.rating, p.live_rating, shown.days, shown.live FROM players p JOIN (
			SELECT player_id, total((gain + correction) * NOT live) AS days, total((gain + correction) * live) AS live
			FROM seats WHERE rating_after > 0 GROUP BY player_id
		) shown ON shown.player_id = p.id
		WHERE round(p.rating) <> 1500 + shown.days OR round(p.live_rating) <> 1500 + shown.live`},
}

// whatCounts sums up the ratings and the games, so that it differs if any of them has changed.
const whatCounts = `SELECT concat_ws(' ',
	(SELECT total(rating * id + live_rating) FROM players), (SELECT total(rating + streak) + count(*) FROM solvers),
	(SELECT count(*) FROM tries),
	(SELECT count(*) + total(rev) + total(reason <> '') FROM games))`

// privateWords is the text of every message, note and report.
const privateWords = "between ourselves"

// whatIsPrivate is a query that takes the stranger's ID. It returns a row for each thing that no list may show them,
// with a description and the text that would give it away.
const whatIsPrivate = `
	WITH private_events AS (
		SELECT id, title FROM clubs WHERE NOT listed
		UNION ALL SELECT t.id, t.title FROM tournaments t JOIN clubs c ON c.id = t.club_id WHERE NOT c.listed)
	SELECT 'a private club or its tournament', id FROM private_events
	UNION ALL SELECT 'the name of a private club or its tournament', title FROM private_events
		WHERE title NOT IN (SELECT title FROM clubs WHERE listed)
	UNION ALL SELECT 'a game of a private club', public_id FROM games WHERE event_id IN (SELECT id FROM private_events)
	UNION ALL SELECT 'an unlisted game', public_id FROM games WHERE NOT public AND event_id = ''
	UNION ALL SELECT 'an invitation', id FROM challenges
		WHERE NOT listed AND coalesce(opponent_id, 0) <> CAST(? AS INTEGER)
	UNION ALL SELECT 'a club''s key', join_key FROM clubs
	UNION ALL SELECT 'private words', '` + privateWords + `'`

// checkTotals works out afresh what the triggers keep. That costs more than all the truths together, and a total that
// has gone wrong stays wrong, so it is done only after every so many steps.
func (w *world) checkTotals() {
	for _, total := range sitetest.Totals {
		if exceptions := w.rows(total.Exceptions()); exceptions != nil {
			w.fail("%s is what the games and clubs add up to, but not in %v\nFind the step with -totals 1.",
				total.Name, exceptions)
		}
	}
}

func (w *world) checkTruths() {
	for _, truth := range slices.Concat(truths, eveningTruths) {
		if exceptions := w.rows(truth.exceptions); exceptions != nil {
			w.fail("%s, but not %v", truth.claim, exceptions)
		}
	}
}
