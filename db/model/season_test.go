package model

import (
	"testing"
	"time"
)

// Pitfall 38.
func TestARepeatKeepsItsWeekdayAndItsHourOverSummerTime(t *testing.T) {
	berlin, err := Zone("Europe/Berlin").Location()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		repeat     Repeat
		from, want string
	}{
		{Weekly, "2027-03-23 19:30", "2027-03-30T19:30:00+02:00"},
		{Monthly, "2027-03-09 19:30", "2027-04-13T19:30:00+02:00"},
		{Monthly, "2027-01-31 19:30", "2027-02-28T19:30:00+01:00"},
		{Monthly, "2027-12-01 19:30", "2028-01-05T19:30:00+01:00"},
	} {
		from, err := time.ParseInLocation("2006-01-02 15:04", c.from, berlin)
		if got := c.repeat.After(from).Format(time.RFC3339); err != nil || got != c.want {
			t.Errorf("%s after %s is %s, %v", c.repeat, c.from, got, err)
		}
	}
}
