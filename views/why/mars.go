package why

import (
	"zarsiztavla/engine/review"
	"zarsiztavla/views/i18n"
)

// MarsText says what a turn did about a sure mars, which percentages cannot show. It is empty if there is none.
func MarsText(v review.Verdict) i18n.Key {
	switch before := v.Before(); {
	case review.Mars(v.After) && v.After > 0:
		return "review.mars_won"
	case review.Mars(before) && before > 0:
		return "review.mars_missed"
	case review.Mars(before):
		return "review.mars_lost"
	case review.Mars(v.After):
		return "review.mars_given"
	default:
		return ""
	}
}
