package game

import (
	"cmp"
	"errors"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/problem"
)

// A player may keep maxPlans plans in one game, of up to maxPlanTurns turns each.
const (
	maxPlans     = 100
	maxPlanTurns = 40
)

// These errors refuse an order.
var (
	ErrPlanNotNow = problem.New(problem.Conflict, "plan_not_now",
		"conditional turns are entered while your opponent is to move")
	ErrPlanForm = problem.New(problem.Invalid, "plan_form",
		"a conditional line is your opponent's turn and your answer, up to 20 times")
	ErrTooManyPlans = problem.New(problem.Invalid, "too_many_plans",
		"a game holds at most 100 conditional lines of yours")
	ErrNotShutOut = problem.New(problem.Conflict, "not_shut_out",
		"you can keep your number automatically only on a turn when no choice lets you move")
)

// Orders are the turns that a player has left for the site to play. They are secret.
type Orders struct {
	// Plans are lines from the game's position, in which the opponent moves first.
	// No two give different answers to the same turns.
	Plans []Packed
	// Passing keeps the player's number for as long as no choice lets them move.
	Passing bool
}

// advance updates the orders after a turn, and drops those that no longer apply. faced is the
// resulting position if the turn was the opponent's, and nil if it was the player's own.
func (o *Orders) advance(turn engine.Turn, faced *engine.Position) {
	var kept []Packed
	for _, plan := range o.Plans {
		if first, rest := plan.cut(); first == Pack([]engine.Turn{turn}) && rest != "" {
			kept = append(kept, rest)
		}
	}
	hit := slices.ContainsFunc(turn.Steps(), func(s engine.Step) bool { return s.Hit })
	if len(kept) == 0 && faced != nil && !hit {
		kept = o.answerAny(*faced)
	}
	o.Plans, o.Passing = kept, o.Passing && (faced == nil || faced.ShutOut())
}

// answerAny looks for a plan that answers any turn and whose answer is legal in faced. It returns
// the first such plan without its first turn, or nil.
func (o *Orders) answerAny(faced engine.Position) []Packed {
	for _, plan := range o.Plans {
		line, forAny := plan.Example()
		_, rest := line.cut()
		answer, _ := rest.cut()
		if _, err := answer.turnIn(faced); forAny && err == nil {
			return []Packed{rest}
		}
	}
	return nil
}

// followOrders plays automatic turns for as long as the player to move has an order to follow. If an order is
// illegal, or would draw or lose the game, the player's orders are dropped and the turn is left to the player.
func (c *change) followOrders() error {
	for c.Playing() {
		orders, due := c.Orders[c.ToMove()], Packed("")
		if own, _ := c.Position.Pair(); len(orders.Plans) > 0 {
			due, _ = orders.Plans[0].cut()
		} else if orders.Passing {
			due = Packed(own.String())
		} else {
			return nil
		}
		turn, err := due.turnIn(c.Position)
		if err != nil { // the order is not legal here
			c.Orders[c.ToMove()] = Orders{}
			continue
		}
		err = c.play(turn, true)
		if _, draws := errors.AsType[*WouldDraw](err); draws {
			c.Orders[c.ToMove()] = Orders{}
			continue
		}
		if err != nil {
			return err
		}
		latest := &c.Played[len(c.Played)-1]
		latest.Automatic, latest.Planned = true, len(orders.Plans) > 0
	}
	return nil
}

// AddPlan leaves conditional turns: if the opponent plays the line's first turn,
// its second is played at once, and so on. It replaces the plans that it contradicts.
// A line that is ForAny also answers any other first turn that hits nothing and has no plan of its own.
type AddPlan struct {
	Line Packed
	Rev  *int
}

func (a AddPlan) apply(c *change, by Seat) error {
	switch {
	case c.stale(a.Rev):
		return ErrStale
	case c.IsLive():
		return ErrLivePlan
	case !c.Started() || by == c.ToMove():
		return ErrPlanNotNow
	}
	line, forAny := a.Line.Example()
	tried := c.Branch(c.Situation())
	if err := tried.Follow(line); err != nil {
		return err
	}
	if turns := len(tried.Turns); turns == 0 || turns%2 != 0 || turns > maxPlanTurns {
		return ErrPlanForm
	}
	plan := Pack(tried.Turns)
	if forAny {
		plan = plan.ForAny()
	}
	var kept []Packed
	for _, old := range c.Orders[by].Plans {
		if plan.partOf(old) {
			return nil // it is known already
		}
		if plan.goesWith(old) {
			kept = append(kept, old)
		}
	}
	if len(kept) >= maxPlans {
		return ErrTooManyPlans
	}
	c.Orders[by].Plans = append(kept, plan)
	return nil
}

// DropPlan forgets a plan, if it is still there.
type DropPlan struct {
	Line Packed
	Rev  *int
}

func (a DropPlan) apply(c *change, by Seat) error {
	if c.stale(a.Rev) {
		return ErrStale
	}
	c.Orders[by].Plans = slices.DeleteFunc(slices.Clone(c.Orders[by].Plans), func(p Packed) bool { return p == a.Line })
	return nil
}

// KeepNumber passes this turn, and each later one until some choice lets the player move.
type KeepNumber struct {
	// Number is the one to keep, or zero for the one that the player has.
	Number engine.Number
	Rev    *int
}

func (a KeepNumber) apply(c *change, by Seat) error {
	switch {
	case c.stale(a.Rev):
		return ErrStale
	case !c.Started() || by != c.ToMove() || !c.Position.ShutOut():
		return ErrNotShutOut
	}
	own, other := c.Position.Pair()
	c.Orders[by].Passing = true
	return Play{Turn: cmp.Or(a.Number, own).String() + other.String() + ": pass", Ply: c.Ply, Wary: true}.apply(c, by)
}

// StopKeeping undoes KeepNumber for the turns to come.
type StopKeeping struct{}

func (StopKeeping) apply(c *change, by Seat) error {
	c.Orders[by].Passing = false
	return nil
}
