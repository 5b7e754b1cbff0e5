package account

import "testing"

func TestStreaksJoinOnlyIfNoDayLiesBetween(t *testing.T) {
	for _, c := range []struct{ one, other, want Streak }{
		{Streak{}, Streak{5, 5}, Streak{5, 5}},
		{Streak{3, 5}, Streak{5, 5}, Streak{3, 5}},
		{Streak{3, 5}, Streak{6, 8}, Streak{3, 8}},
		{Streak{3, 5}, Streak{7, 7}, Streak{7, 7}},
	} {
		if c.one.And(c.other) != c.want || c.other.And(c.one) != c.want {
			t.Errorf("%v and %v do not make %v", c.one, c.other, c.want)
		}
	}
}

func TestAStreakStandsUntilAWholeDayIsMissed(t *testing.T) {
	for today, want := range map[int]int{5: 3, 6: 3, 7: 0} {
		if got := (Streak{3, 5}).Days(today); got != want {
			t.Errorf("on day %d it has %d days", today, got)
		}
	}
}

func TestProgressIsRestoredWithoutAMissingOrImpossibleStreak(t *testing.T) {
	for text, want := range map[string]Streak{"6-7-8": {}, "6-7-8-9": {}, "6-7-8-9-4": {}, "6-7-8-4-9": {4, 9}} {
		if got := RestoreProgress(text); got != (Progress{Lessons: 6, Puzzle: 7, Shown: 8, Streak: want}) {
			t.Errorf("%s gives %v", text, got)
		}
	}
}
