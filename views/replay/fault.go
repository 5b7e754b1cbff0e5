package replay

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"zarsiztavla/engine"
	"zarsiztavla/engine/record"
	"zarsiztavla/views/i18n"
)

var partText = map[record.Part]i18n.Key{
	record.InText:    "fault.text",
	record.InComment: "fault.comment",
	record.InTag:     "fault.tag",
	record.InRules:   "fault.rules",
	record.InPicks:   "fault.picks",
	record.InOutcome: "fault.outcome",
	record.InMatch:   "fault.match",
	record.InNumber:  "fault.number",
	record.InOdds:    "fault.odds",
}

// RecordFault words a fault in a record. rule is the sentence for its cause, if that is a rule of play.
func RecordFault(l i18n.Language, fault *record.Fault, rule string) string {
	const quoted = 60
	if key, known := partText[fault.Part]; known && !errors.Is(fault, engine.ErrGivenUp) {
		rule = l.Say(key, i18n.Args{Count: fault.Turn, Detail: fmt.Sprintf("%.*s", quoted, fault.Text)})
	}
	where := l.Say("fault.line", i18n.Args{Count: fault.Line})
	if fault.Part == record.InTurn {
		where = l.Say("fault.turn", i18n.Args{Count: fault.Line, Detail: strconv.Itoa(fault.Turn)})
	}
	refusal, detailed := errors.AsType[*engine.Refusal](fault)
	namesSteps := detailed && strings.Contains(refusal.Detail, "/")
	if namesSteps || fault.Part == record.InText || fault.Part == record.InNumber || fault.Text == "" {
		return where + ": " + rule
	}
	return fmt.Sprintf("%s, “%.*s”: %s", where, quoted, fault.Text, rule)
}
