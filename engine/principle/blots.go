package principle

import "zarsiztavla/engine"

var aboutBlots = []Principle{
	{Name: "never-a-blot", follows: choice.safe},
	{
		// Once the back checkers are out, leave no blot in reach.
		Name:    "reach",
		when:    func(p engine.Position) bool { return p.Contact() && p.BackCheckers() == 0 },
		follows: choice.safe,
	},
	{
		// Against four home points, leave no blot in reach outside that home.
		Name:    "strong-home",
		when:    func(p engine.Position) bool { return p.Contact() && homePoints(p.Flipped()) >= 4 },
		follows: choice.safeInFront,
	},
	{
		// While the opponent has one home point, start a good point with one checker.
		Name: "slot",
		when: func(p engine.Position) bool {
			return homePoints(p.Flipped()) <= 1 && p.Flipped().BackCheckers() >= 2 && barred(p)+barred(p.Flipped()) == 0
		},
		follows: func(c choice) bool {
			return c.quiet() && c.lands(3, 7, func(s engine.Step) bool { return c.after.Checkers(s.To) == 1 })
		},
		defies: choice.safeInFront,
	},
	{
		// Do not let two checkers be hit at once.
		Name:    "two-blots",
		follows: func(c choice) bool { return !c.anyReply(func(reply choice) bool { return reply.hits() == 2 }) },
	},
	{
		// While the opponent has two on the bar, leave blots between the homes.
		Name: "free-turns",
		when: func(p engine.Position) bool { return barred(p.Flipped()) >= 2 },
		follows: func(c choice) bool {
			return c.safeInFront() && blots(c.after, highestHome+1, engine.LowestBack-1) > 0
		},
		defies: choice.safeInFront,
	},
}

var aboutHits = []Principle{
	{Name: "always-hit", follows: func(c choice) bool { return !c.quiet() }},
	{Name: "hit-two", follows: func(c choice) bool { return c.hits() == 2 }},
	{
		// Do not hit at home with a checker that can be hit back.
		Name:    "loose-hits",
		follows: choice.quiet,
		defies:  func(c choice) bool { return c.hitsLoose(1, highestHome) },
	},
	{
		// Do not give up a point in or near the home to hit.
		Name:    "point-or-hit",
		follows: func(c choice) bool { return c.quiet() && c.tidy() },
		defies:  func(c choice) bool { return !c.quiet() && c.breaks(1, 8) },
	},
	{
		// Move the checker that hits on to safety.
		Name: "hit-and-run",
		follows: func(c choice) bool {
			moved := func(s engine.Step) bool { return s.Hit && c.after.Checkers(s.To) == 0 }
			return c.tidy() && c.lands(1, 12, moved) && c.safeInFront()
		},
		defies: func(c choice) bool { return c.hitsLoose(1, 12) },
	},
	{
		// Hit when behind an opponent whose back checkers are out.
		Name:    "hit-the-leader",
		when:    func(p engine.Position) bool { return lead(p) < 0 && p.Flipped().BackCheckers() == 0 },
		follows: func(c choice) bool { return !c.quiet() },
	},
	{
		// When far ahead with the back checkers out, send no more checkers back.
		Name:    "burden",
		when:    func(p engine.Position) bool { return lead(p) >= 40 && p.BackCheckers() == 0 },
		follows: choice.quiet,
	},
}
