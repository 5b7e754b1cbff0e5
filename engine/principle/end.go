package principle

import "zarsiztavla/engine"

var aboutTheEnd = []Principle{
	{
		// Of the safe turns that come home, play one that clears the rearmost point.
		Name: "clear-the-rear",
		when: func(p engine.Position) bool {
			return p.Contact() && p.Rearmost() <= 13 && p.Checkers(p.Rearmost()) == 2
		},
		follows: func(c choice) bool { return c.after.Rearmost() < c.before.Rearmost() && c.safe() },
		defies:  choice.safe,
	},
	{
		// Bear off past a back checker with no blot in reach.
		Name:    "bear-off-safely",
		when:    func(p engine.Position) bool { return p.Contact() && p.Home() },
		follows: choice.safe,
	},
	{
		// Leave an opponent who is coming home a number with which every reply leaves a blot in reach.
		Name: "force-a-blot",
		when: func(p engine.Position) bool { return p.Contact() && p.Flipped().Rearmost() <= 13 },
		follows: func(c choice) bool {
			return c.quiet() && !c.anyReply(choice.safe)
		},
		defies: choice.quiet,
	},
	{Name: "two-off", when: bothHome, follows: func(c choice) bool { return c.bearsOff() == 2 }},
	{
		// In a race, leave a number with which the opponent cannot bear off two.
		Name:    "race-numbers",
		when:    bothHome,
		follows: func(c choice) bool { return !c.anyReply(func(reply choice) bool { return reply.bearsOff() == 2 }) },
	},
	{
		// Take the game's first checker off, if that leaves no blot in reach.
		Name:    "first-off",
		when:    func(p engine.Position) bool { return p.Contact() && p.BorneOff() == 0 },
		follows: func(c choice) bool { return c.bearsOff() > 0 && c.safe() },
	},
	{
		// When not behind in checkers off, let the opponent bear off none.
		Name:    "guard-the-count",
		when:    func(p engine.Position) bool { return p.Contact() && offLead(p) >= 0 },
		follows: func(c choice) bool { return !c.anyReply(func(reply choice) bool { return reply.bearsOff() > 0 }) },
	},
	{
		// When ahead in checkers off and sent back, hit.
		Name:    "hit-for-the-count",
		when:    func(p engine.Position) bool { return offLead(p) > 0 && p.BackCheckers() > 0 },
		follows: func(c choice) bool { return c.hitsOn(13, 24) },
	},
	{
		// When ahead in checkers off, take off no more.
		Name:    "sit-on-the-count",
		when:    func(p engine.Position) bool { return p.Contact() && offLead(p) > 0 && p.Home() },
		follows: func(c choice) bool { return c.bearsOff() == 0 },
	},
}
