package study

import (
	"zarsiztavla/engine/principle"
	"zarsiztavla/engine/school"
	"zarsiztavla/views/i18n"
)

// chapterText holds each chapter's title, and the title and the goal of its drill.
var chapterText = map[school.ChapterName]struct{ title, drill, goal i18n.Key }{
	"differences": {"school.on_differences", "school.on_differences_drill", "school.on_differences_goal"},
	"numbers":     {"school.on_numbers", "school.on_numbers_drill", "school.on_numbers_goal"},
	"hits":        {"school.on_hits", "school.on_hits_drill", "school.on_hits_goal"},
	"primes":      {"school.on_primes", "school.on_primes_drill", "school.on_primes_goal"},
	"home":        {"school.on_home", "school.on_home_drill", "school.on_home_goal"},
	"race":        {"school.on_race", "school.on_race_drill", "school.on_race_goal"},
	"count":       {"school.on_count", "school.on_count_drill", "school.on_count_goal"},
}

// reasons says why the answer is right, in a lesson's example and in each of its questions.
type reasons [1 + school.Questions]i18n.Key

// schoolText holds each lesson's sentences. The task stands over each question, and the hint follows a wrong turn.
var schoolText = map[principle.Name]struct {
	title, principle, task, hint i18n.Key
	why                          reasons
}{
	"reach": {
		"school.reach", "school.reach_text",
		"school.reach_task", "school.reach_hint",
		reasons{"school.reach_0", "school.reach_1", "school.reach_2"},
	},
	"far-blots": {
		"school.far_blots", "school.far_blots_text",
		"school.far_blots_task", "school.far_blots_hint",
		reasons{"school.far_blots_0", "school.far_blots_1", "school.far_blots_2"},
	},
	"loose-hits": {
		"school.loose_hits", "school.loose_hits_text",
		"school.loose_hits_task", "school.loose_hits_hint",
		reasons{"school.loose_hits_0", "school.loose_hits_1", "school.loose_hits_2"},
	},
	"slot": {
		"school.slot", "school.slot_text",
		"school.slot_task", "school.slot_hint",
		reasons{"school.slot_0", "school.slot_1", "school.slot_2"},
	},
	"burden": {
		"school.burden", "school.burden_text",
		"school.burden_task", "school.burden_hint",
		reasons{"school.burden_0", "school.burden_1", "school.burden_2"},
	},
	"closed-number": {
		"school.closed_number", "school.closed_number_text",
		"school.closed_number_task", "school.closed_number_hint",
		reasons{"school.closed_number_0", "school.closed_number_1", "school.closed_number_2"},
	},
	"deny-a-point": {
		"school.deny_a_point", "school.deny_a_point_text",
		"school.deny_a_point_task", "school.deny_a_point_hint",
		reasons{"school.deny_a_point_0", "school.deny_a_point_1", "school.deny_a_point_2"},
	},
	"deny-a-run": {
		"school.deny_a_run", "school.deny_a_run_text",
		"school.deny_a_run_task", "school.deny_a_run_hint",
		reasons{"school.deny_a_run_0", "school.deny_a_run_1", "school.deny_a_run_2"},
	},
	"pick": {
		"school.pick", "school.pick_text",
		"school.pick_task", "school.pick_hint",
		reasons{"school.pick_0", "school.pick_1", "school.pick_2"},
	},
	"strong-home": {
		"school.strong_home", "school.strong_home_text",
		"school.strong_home_task", "school.strong_home_hint",
		reasons{"school.strong_home_0", "school.strong_home_1", "school.strong_home_2"},
	},
	"two-blots": {
		"school.two_blots", "school.two_blots_text",
		"school.two_blots_task", "school.two_blots_hint",
		reasons{"school.two_blots_0", "school.two_blots_1", "school.two_blots_2"},
	},
	"point-or-hit": {
		"school.point_or_hit", "school.point_or_hit_text",
		"school.point_or_hit_task", "school.point_or_hit_hint",
		reasons{"school.point_or_hit_0", "school.point_or_hit_1", "school.point_or_hit_2"},
	},
	"hit-and-run": {
		"school.hit_and_run", "school.hit_and_run_text",
		"school.hit_and_run_task", "school.hit_and_run_hint",
		reasons{"school.hit_and_run_0", "school.hit_and_run_1", "school.hit_and_run_2"},
	},
	"hit-the-leader": {
		"school.hit_the_leader", "school.hit_the_leader_text",
		"school.hit_the_leader_task", "school.hit_the_leader_hint",
		reasons{"school.hit_the_leader_0", "school.hit_the_leader_1", "school.hit_the_leader_2"},
	},
	"free-turns": {
		"school.free_turns", "school.free_turns_text",
		"school.free_turns_task", "school.free_turns_hint",
		reasons{"school.free_turns_0", "school.free_turns_1", "school.free_turns_2"},
	},
	"best-points": {
		"school.best_points", "school.best_points_text",
		"school.best_points_task", "school.best_points_hint",
		reasons{"school.best_points_0", "school.best_points_1", "school.best_points_2"},
	},
	"keep-the-prime": {
		"school.keep_the_prime", "school.keep_the_prime_text",
		"school.keep_the_prime_task", "school.keep_the_prime_hint",
		reasons{"school.keep_the_prime_0", "school.keep_the_prime_1", "school.keep_the_prime_2"},
	},
	"spares": {
		"school.spares", "school.spares_text",
		"school.spares_task", "school.spares_hint",
		reasons{"school.spares_0", "school.spares_1", "school.spares_2"},
	},
	"dead-checkers": {
		"school.dead_checkers", "school.dead_checkers_text",
		"school.dead_checkers_task", "school.dead_checkers_hint",
		reasons{"school.dead_checkers_0", "school.dead_checkers_1", "school.dead_checkers_2"},
	},
	"clear-the-rear": {
		"school.clear_the_rear", "school.clear_the_rear_text",
		"school.clear_the_rear_task", "school.clear_the_rear_hint",
		reasons{"school.clear_the_rear_0", "school.clear_the_rear_1", "school.clear_the_rear_2"},
	},
	"bear-off-safely": {
		"school.bear_off_safely", "school.bear_off_safely_text",
		"school.bear_off_safely_task", "school.bear_off_safely_hint",
		reasons{"school.bear_off_safely_0", "school.bear_off_safely_1", "school.bear_off_safely_2"},
	},
	"force-a-blot": {
		"school.force_a_blot", "school.force_a_blot_text",
		"school.force_a_blot_task", "school.force_a_blot_hint",
		reasons{"school.force_a_blot_0", "school.force_a_blot_1", "school.force_a_blot_2"},
	},
	"two-off": {
		"school.two_off", "school.two_off_text",
		"school.two_off_task", "school.two_off_hint",
		reasons{"school.two_off_0", "school.two_off_1", "school.two_off_2"},
	},
	"race-numbers": {
		"school.race_numbers", "school.race_numbers_text",
		"school.race_numbers_task", "school.race_numbers_hint",
		reasons{"school.race_numbers_0", "school.race_numbers_1", "school.race_numbers_2"},
	},
	"first-off": {
		"school.first_off", "school.first_off_text",
		"school.first_off_task", "school.first_off_hint",
		reasons{"school.first_off_0", "school.first_off_1", "school.first_off_2"},
	},
	"guard-the-count": {
		"school.guard_the_count", "school.guard_the_count_text",
		"school.guard_the_count_task", "school.guard_the_count_hint",
		reasons{"school.guard_the_count_0", "school.guard_the_count_1", "school.guard_the_count_2"},
	},
	"hit-for-the-count": {
		"school.hit_for_the_count", "school.hit_for_the_count_text",
		"school.hit_for_the_count_task", "school.hit_for_the_count_hint",
		reasons{"school.hit_for_the_count_0", "school.hit_for_the_count_1", "school.hit_for_the_count_2"},
	},
}
