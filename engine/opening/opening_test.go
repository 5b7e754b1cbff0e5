package opening

import "testing"

func TestThePickIsSolved(t *testing.T) {
	// If starting always wins, both pick the highest, and two ties hand it to the accepter.
	if best := (Scores{1, 1, 1, 1, 1, 1}).Solve().First; best.Mixes[1][5] < 0.99 || best.Score > 0.01 {
		t.Errorf("the starter always wins: %.2f", best)
	}
	// If starting against a 1 loses, nothing beats picking it.
	best := (Scores{0.2, 0.5, 0.5, 0.5, 0.5, 0.5}).Solve().AfterTie[3]
	if best.Mixes[0][0] < 0.99 || best.Mixes[0][3] != 0 {
		t.Errorf("a 1 is best: %.2f", best)
	}
}
