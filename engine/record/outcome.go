package record

import (
	"fmt"
	"strings"
	"time"

	"zarsiztavla/engine/game"
)

var resultSpellings = strings.NewReplacer(" ", "", "½", "1/2")

func (r Result) valid() bool { return r == FirstWins || r == SecondWins || r == Drawn || r == noResult }

// outcome settles a game's end from its turns and its Result and Reason tags,
// either of which may be empty.
func outcome(played game.State, resultTag, reasonTag line) (Result, game.Reason, error) {
	result, reason := Result(resultSpellings.Replace(resultTag.text)), game.Reason(lower(reasonTag.text))
	if result != "" && !result.valid() {
		err := fmt.Errorf("the result %.40q is none of 1-0, 0-1, 1/2-1/2 and *", resultTag.text)
		return "", "", resultTag.fault(InOutcome, err)
	}
	if reason != "" && !reason.Decisive() && !reason.Drawn() && reason != game.Aborted {
		err := fmt.Errorf("the reason %.40q is none of borne-off, resignation, timeout, agreement, repetition, "+
			"no-progress, turn-limit, forfeit, adjudication and aborted", reasonTag.text)
		return "", "", reasonTag.fault(InOutcome, err)
	}

	if reason == game.Adjudication && !played.Over() {
		played = game.Game{State: played}.Adjudicate(time.Time{}).State
	}
	if played.Over() {
		actual := resultOf(played)
		if result != "" && result != actual {
			err := fmt.Errorf("the result is %s, but the turns end in %s (%s)", result, actual, played.Reason)
			return "", "", resultTag.fault(InOutcome, err)
		}
		if reason != "" && reason != played.Reason {
			err := fmt.Errorf("the reason is %s, but the turns end in %s", reason, played.Reason)
			return "", "", reasonTag.fault(InOutcome, err)
		}
		return actual, played.Reason, nil
	}

	switch {
	case reason == game.BorneOff || reason.Stopped():
		err := fmt.Errorf("the reason is %s, but the turns stop before that", reason)
		return "", "", reasonTag.fault(InOutcome, err)
	case result == "" && reason.Drawn():
		return Drawn, reason, nil
	case result == "" && reason.Decisive():
		return noResult, "", nil // nothing says who won
	case result == "":
		return noResult, reason, nil
	case reason != "" && (reason.Drawn() != (result == Drawn) || (reason == game.Aborted) != (result == noResult)):
		err := fmt.Errorf("the result %s does not go with the reason %s", result, reason)
		return "", "", resultTag.fault(InOutcome, err)
	default:
		return result, reason, nil
	}
}
