package rating

import (
	"math"
	"testing"
	"time"
)

// The paper rounds as it goes, so its last digits are a little off.
func TestTheWorkedExampleInGlickmansPaper(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Result{Rating{1400, 30, 0}, 1}, Result{Rating{1550, 100, 0}, 0}, Result{Rating{1700, 300, 0}, 0},
	)
	if math.Abs(got.Points-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 ||
		math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %#v", got)
	}
}

func TestARatingIsProvisionalWhileItsDeviationIsAbove110(t *testing.T) {
	const year = 365 * 24 * time.Hour
	settled := Rating{1612.4, 60, 0.06}
	for want, r := range map[string]Rating{
		"1500?": New(), "1700": {1699.5, 110, 0.06}, "1612": settled.Idle(year / 2), "1612?": settled.Idle(2 * year),
	} {
		if r.String() != want {
			t.Errorf("%#v shows as %v, want %s", r, r, want)
		}
	}
	if got := settled.Idle(200 * year).Deviation; got != maxDeviation {
		t.Errorf("the deviation grows to %v", got)
	}
}
