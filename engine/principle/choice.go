package principle

import (
	"slices"

	"zarsiztavla/engine"
)

// choice is a legal turn, with the positions before and after it. Both are seen by the player who makes the turn.
type choice struct {
	before, after engine.Position
	turn          engine.Turn
}

// anyReply reports whether the opponent has a reply of some kind.
func (c choice) anyReply(kind func(choice) bool) bool {
	var room [engine.MaxTurns]engine.Turn
	p := c.after.Flipped()
	return slices.ContainsFunc(p.AppendTurns(room[:0]), func(reply engine.Turn) bool {
		return kind(choice{p, p.Play(reply).Flipped(), reply})
	})
}

// everyReply reports whether all the opponent's replies are of some kind.
func (c choice) everyReply(kind func(choice) bool) bool {
	return !c.anyReply(func(reply choice) bool { return !kind(reply) })
}

// hits counts the checkers that the turn hits.
func (c choice) hits() int { return barred(c.after.Flipped()) - barred(c.before.Flipped()) }

// lands reports whether a step ends on a point from low to high, and meets a condition.
func (c choice) lands(low, high engine.Point, meets func(engine.Step) bool) bool {
	return slices.ContainsFunc(c.turn.Steps(), func(s engine.Step) bool { return s.To >= low && s.To <= high && meets(s) })
}

// hitsOn reports whether the turn hits on a point from low to high.
func (c choice) hitsOn(low, high engine.Point) bool {
	return c.lands(low, high, func(s engine.Step) bool { return s.Hit })
}

// hitsLoose reports whether the turn hits on a point from low to high, and can be hit back on that point.
func (c choice) hitsLoose(low, high engine.Point) bool {
	return c.lands(low, high, func(s engine.Step) bool { return s.Hit && c.exposes(s.To, s.To) })
}

// makes reports whether the turn makes a point from low to high.
func (c choice) makes(low, high engine.Point) bool {
	return c.lands(low, high, func(s engine.Step) bool {
		return c.before.Checkers(s.To) < 2 && c.after.Checkers(s.To) >= 2
	})
}

// breaks reports whether the turn gives up a point from low to high.
func (c choice) breaks(low, high engine.Point) bool {
	return slices.ContainsFunc(c.turn.Steps(), func(s engine.Step) bool {
		return s.From >= low && s.From <= high && c.before.Checkers(s.From) >= 2 && c.after.Checkers(s.From) < 2
	})
}

// exposes reports whether the opponent can then hit a blot on a point from low to high.
func (c choice) exposes(low, high engine.Point) bool {
	exposed, _ := c.after.Exposure()
	return slices.ContainsFunc(exposed, func(at engine.Point) bool { return at >= low && at <= high })
}

// safe reports whether the opponent can then hit nothing.
func (c choice) safe() bool { return !c.exposes(1, 24) }

// safeInFront reports whether the opponent can then hit nothing outside their own home.
func (c choice) safeInFront() bool { return !c.exposes(1, engine.LowestBack-1) }

// runs reports whether the turn leaves fewer checkers back.
func (c choice) runs() bool { return c.after.BackCheckers() < c.before.BackCheckers() }

// bearsOff counts the checkers that the turn takes off.
func (c choice) bearsOff() int { return c.after.Checkers(engine.Off) - c.before.Checkers(engine.Off) }

// leavesClosed reports whether the turn's number is that of a made point in the mover's home.
func (c choice) leavesClosed() bool { return c.after.Checkers(engine.Point(c.turn.Number())) >= 2 }

// withOtherNumber reports whether the same board would meet a condition, had the mover left some other number.
func (c choice) withOtherNumber(meets func(choice) bool) bool {
	return slices.ContainsFunc(c.after.Choices(), func(n engine.Number) bool {
		draft, _ := c.after.Draft(n) // The number is one that may be chosen.
		return n != c.turn.Number() && meets(choice{c.before, draft.Board(), c.turn})
	})
}

// quiet reports whether the turn hits nothing.
func (c choice) quiet() bool { return c.hits() == 0 }

// tidy reports whether the turn gives up no point.
func (c choice) tidy() bool { return !c.breaks(1, 24) }

// blocks reports whether the turn makes one of the points that best hold back checkers in.
func (c choice) blocks() bool { return c.makes(4, 7) }

func (c choice) allowsBlock() bool { return c.anyReply(choice.blocks) }
