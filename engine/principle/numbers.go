package principle

import "zarsiztavla/engine"

var aboutNumbers = []Principle{
	{
		// Where the number decides whether a blot can be hit, leave one that keeps it safe.
		Name: "far-blots",
		follows: func(c choice) bool {
			return c.safeInFront() && c.withOtherNumber(func(other choice) bool { return !other.safeInFront() })
		},
		defies: func(c choice) bool { return !c.safeInFront() && c.withOtherNumber(choice.safeInFront) },
	},
	{
		// Leave an opponent on the bar a number that does not enter.
		Name:    "closed-number",
		when:    func(p engine.Position) bool { return barred(p.Flipped()) > 0 },
		follows: choice.leavesClosed,
	},
	{
		// Leave a number with which the opponent cannot make a blocking point.
		Name: "deny-a-point",
		follows: func(c choice) bool {
			return c.quiet() && !c.allowsBlock() && c.withOtherNumber(choice.allowsBlock)
		},
		defies: func(c choice) bool { return c.quiet() && c.allowsBlock() },
	},
	{
		// Do not let the opponent's last back checker run to safety.
		Name: "deny-a-run",
		when: func(p engine.Position) bool { return p.Flipped().BackCheckers() == 1 },
		follows: func(c choice) bool {
			return c.quiet() && !c.anyReply(func(reply choice) bool { return reply.runs() && reply.safe() })
		},
		defies: choice.quiet,
	},
	{
		// Leave a number with which every reply gives up a point and leaves a blot in reach.
		Name: "squeeze",
		follows: func(c choice) bool {
			return c.tidy() && c.everyReply(func(reply choice) bool {
				return !reply.tidy() && reply.quiet() && !reply.safeInFront()
			})
		},
	},
	{Name: "small-numbers", follows: func(c choice) bool { return c.turn.Number() <= 3 }},
	{Name: "big-numbers", follows: func(c choice) bool { return c.turn.Number() >= 5 }},
}
