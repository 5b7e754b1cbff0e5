package lesson

import "testing"

func TestEachLessonIsPassedByWhatItAsksAndNotByANearMiss(t *testing.T) {
	for topic, turns := range map[Topic][2]string{
		FirstTurn:       {"23: 13/11 13/10"},
		ChoosingANumber: {"51: 18/13 6/5", "41: 18/14 6/5"},
		BothNumbers:     {"56: 24/13", "56: 24/18 13/8"},
		Hitting:         {"46: 13/9* 24/18", "56: 6/1* 13/7"},
		Entering:        {"36: bar/22 13/7", "56: pass"},
		ClosingAPoint:   {"31: 8/5 6/5", "61: 13/7 8/7"},
		ShuttingOut:     {"56: 13/8 10/4", "36: 13/10 13/7"},
		BearingOff:      {"46: 9/3 4/off", "16: 9/3 5/4"},
		Racing:          {"34: 2/off 1/off", "54: 2/off 1/off"},
		Counting:        {"46: bar/21* 21/15", "56: bar/14"},
		TakingOdds:      {"56: 8/3 13/7", "26: 5/3 13/7"},
	} {
		for i, text := range turns {
			if text == "" {
				continue
			}
			if turn, err := topic.Position().ParseTurn(text); err != nil || topic.PassedBy(turn) != (i == 0) {
				t.Errorf("lesson %d misjudges %s: %v", topic, text, err)
			}
		}
	}
}
