package puzzle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zarsiztavla/engine/review"
)

// Trap is the proved reason why a puzzle's most tempting wrong turn fails, without the place where it happens.
type Trap struct {
	// Act and At are those of the reason's first review.Cause. Act is empty if only the number is at fault.
	Act review.Act
	At  int
}

// TrapOf reduces a reason, which must be Given.
func TrapOf(r review.Reason) Trap {
	if len(r.Causes) == 0 {
		return Trap{}
	}
	return Trap{r.Causes[0].Act, r.Causes[0].At}
}

// Cause is the trap's deed, wherever it is done.
func (t Trap) Cause() review.Cause { return review.Cause{Deed: review.Deed{Act: t.Act}, At: t.At} }

// Theme is the kind of mistake that the wrong turn is.
func (t Trap) Theme() review.Theme {
	if t.Act == "" {
		return review.Numbers
	}
	return review.Reason{Causes: []review.Cause{t.Cause()}}.Theme()
}

// String is "number", or else as in "hit@1".
func (t Trap) String() string {
	if t.Act == "" {
		return "number"
	}
	return fmt.Sprint(string(t.Act), "@", t.At)
}

func parseTrap(text string) (Trap, error) {
	if text == (Trap{}).String() {
		return Trap{}, nil
	}
	act, index, _ := strings.Cut(text, "@")
	at, err := strconv.Atoi(index)
	if err != nil || !slices.Contains(review.Acts(), review.Act(act)) {
		return Trap{}, fmt.Errorf("%q is no trap", text)
	}
	return Trap{review.Act(act), at}, nil
}
