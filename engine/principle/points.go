package principle

import "zarsiztavla/engine"

var aboutPoints = []Principle{
	{
		// Make a point from 4 to 7 rather than the 1 or the 2.
		Name:    "best-points",
		when:    func(p engine.Position) bool { return p.Flipped().BackCheckers() > 0 },
		follows: choice.blocks,
		defies:  func(c choice) bool { return c.makes(1, 2) },
	},
	{
		// Hit by making a point on the blot.
		Name: "point-on-a-blot",
		follows: func(c choice) bool {
			return c.lands(1, 8, func(s engine.Step) bool { return s.Hit && c.after.Checkers(s.To) >= 2 })
		},
	},
	{
		// Lengthen a prime to four points or more.
		Name:    "prime",
		follows: func(c choice) bool { return prime(c.after) >= 4 && prime(c.after) > prime(c.before) },
	},
	{
		// Do not shorten a prime of four points or more.
		Name:    "keep-the-prime",
		when:    func(p engine.Position) bool { return prime(p) >= 4 },
		follows: func(c choice) bool { return prime(c.after) >= prime(c.before) },
	},
	{Name: "shut-out", follows: func(c choice) bool { return c.after.Flipped().ShutOut() }},
}

var aboutBackCheckers = []Principle{
	{
		// Make one of the four highest points of the opponent's home.
		Name:    "anchor",
		when:    func(p engine.Position) bool { return p.Contact() && p.PointsMade(engine.LowestBack, 22) == 0 },
		follows: func(c choice) bool { return c.makes(engine.LowestBack, 22) },
	},
	{
		// Run from behind a prime of four points or more while that is possible.
		Name:    "escape",
		when:    func(p engine.Position) bool { return prime(p.Flipped()) >= 4 },
		follows: choice.runs,
	},
	{
		// Run one of several back checkers.
		Name:    "run-early",
		when:    func(p engine.Position) bool { return p.BackCheckers() >= 2 },
		follows: func(c choice) bool { return c.runs() && c.safeInFront() },
	},
}

var aboutTiming = []Principle{
	{
		// Play spare checkers, and give up no point.
		Name:    "spares",
		when:    func(p engine.Position) bool { return p.Contact() && p.BackCheckers() > 0 },
		follows: choice.tidy,
	},
	{
		// While both sides have checkers back, put none on the 1 or the 2.
		Name:    "dead-checkers",
		when:    func(p engine.Position) bool { return p.BackCheckers() > 0 && p.Flipped().BackCheckers() > 0 },
		follows: func(c choice) bool { return c.after.CheckersOn(1, 2) <= c.before.CheckersOn(1, 2) },
	},
	{
		// Choose a number that cannot be played.
		Name:    "pass",
		when:    func(p engine.Position) bool { return p.Contact() && barred(p) == 0 },
		follows: func(c choice) bool { return len(c.turn.Steps()) == 0 },
	},
	{
		// With a prime and few checkers to spare, take a 1 or a 2 rather than a 5 or a 6.
		Name: "go-slowly",
		when: func(p engine.Position) bool {
			return prime(p) >= 4 && p.BackCheckers() > 0 && barred(p) == 0 && p.CheckersOn(9, engine.LowestBack-1) <= 2
		},
		follows: func(c choice) bool { return c.turn.Number() <= 2 },
		defies:  func(c choice) bool { return c.turn.Number() >= 5 },
	},
	{
		// Stay on the bar by choice.
		Name:    "wait-on-the-bar",
		when:    func(p engine.Position) bool { return barred(p) > 0 },
		follows: func(c choice) bool { return len(c.turn.Steps()) == 0 },
	},
}
