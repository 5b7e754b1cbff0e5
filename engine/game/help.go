package game

// Help is the set of ways in which a player has been helped against the computer, in a game or earlier in its match.
// It is stored, so its values must not change.
type Help uint8

// These are the kinds of help. A player is Spared when the computer has to play a turn without its engine.
const (
	Hinted Help = 1 << iota
	TookBack
	Stopped
	Spared
)

// Has reports whether a kind of help is in the set.
func (h Help) Has(kind Help) bool { return h&kind != 0 }

// PlayByHabit is a turn that the computer has chosen without its engine, because fair play withholds the position.
type PlayByHabit Play

func (a PlayByHabit) apply(c *change, by Seat) error {
	if _, certain := c.Foregone(); !certain {
		c.Help |= Spared
	}
	c.ByHabit = c.Ply + 1
	return Play(a).apply(c, by)
}

// TakeHint notes that the player has been shown a hint.
type TakeHint struct{}

func (TakeHint) apply(c *change, _ Seat) error {
	c.Help |= Hinted
	return nil
}

// MayBeatLevel reports whether the Challenger, by winning against the computer, would beat its level. That takes a
// game with a pick, no odds taken and no help. The view derived_listed_games has the same rule.
func (s State) MayBeatLevel() bool {
	return !s.FromPosition() && s.Odds.Of(Accepter) == 0 && s.Help == 0
}
