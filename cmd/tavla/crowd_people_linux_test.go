package main

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// The games are 3+3, and a player thinks for one to five seconds.
const (
	blitz                       = "clock=180+3"
	increment                   = 3 * time.Second
	leastThought, spreadThought = time.Second, 4 * time.Second
)

// newsLog has the time at which each ply of a game, or each revision of a table, came to be.
type newsLog struct {
	lock  sync.Mutex
	items []newsItem
}

type newsItem struct {
	number int
	at     time.Time
}

func (n *newsLog) add(number int, at time.Time) {
	n.lock.Lock()
	defer n.lock.Unlock()
	if len(n.items) == 0 || number > n.items[len(n.items)-1].number {
		n.items = append(n.items, newsItem{number, at})
	}
}

// ageAfter is how old the first news after a number is. It is zero if there is none.
func (n *newsLog) ageAfter(number int, now time.Time) time.Duration {
	n.lock.Lock()
	defer n.lock.Unlock()
	if i := slices.IndexFunc(n.items, func(item newsItem) bool { return item.number > number }); i >= 0 {
		return now.Sub(n.items[i].at)
	}
	return 0
}

// samples are durations, in milliseconds.
type samples struct {
	lock   sync.Mutex
	values []float64
}

func (s *samples) add(d time.Duration) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.values = append(s.values, d.Seconds()*1000)
}

// watch looks on at a page until the run is over. Whenever the page moves on, and at the end, it notes for how long
// the page had been out of date. So one that is refused, or is never told, falls further and further behind.
func (t *openTab) watch(path string, news *newsLog, number func(shown) int, behind *samples) {
	has := -1
	note := func() {
		if age := news.ageAfter(has, t.now()); age > 0 {
			behind.add(age)
		}
	}
	t.look = func() {
		if now := number(t.page); now > has {
			note()
			has = now
		}
	}
	t.browse(path)
	note()
}

func plyOf(page shown) int { return page.ply }

func revisionOf(table shown) int {
	_, parts, _ := strings.Cut(table.seen, ".")
	return must(strconv.Atoi(strings.Split(parts, "-")[1])) // It follows the mark of the database's opening.
}

// board is what a game's two players know between them.
type board struct {
	turns newsLog
	// numbers has the picks that are left. The higher moves first, as goodGame needs.
	numbers chan int
	// ends is when the player to move resigns.
	ends time.Time
}

func (s *stage) boardAt(path string, random *rand.Rand) *board {
	length := s.gameLength/2 + randomTime(random, s.gameLength/2)
	fresh := &board{numbers: make(chan int, 2), ends: time.Now().Add(length)}
	fresh.numbers <- 6
	fresh.numbers <- 5
	if path == s.featured {
		fresh.ends = time.Now().Add(time.Hour)
	}
	known, _ := s.boards.LoadOrStore(path, fresh)
	return known.(*board)
}

func randomTime(random *rand.Rand, most time.Duration) time.Duration {
	return time.Duration(random.Int64N(int64(most)))
}

// contestant plays wherever the site takes them, and goes back to the table after each game.
type contestant struct {
	*openTab
	// game is the path of the latest game, ply the last that they saw of it, and picked set once they have picked.
	game   string
	ply    int
	picked bool
}

func (t *openTab) compete(path string) {
	c := &contestant{openTab: t}
	t.look = c.decide
	t.browse(path)
	if c.game != "" {
		c.noteArrival() // A turn that never came counts too.
	}
}

func (c *contestant) noteArrival() {
	if age := c.boardAt(c.game, c.random).turns.ageAfter(c.ply, c.now()); age > 0 {
		c.arrivals.add(age)
	}
}

func (c *contestant) after(wait time.Duration, plan func() (goTo string)) {
	if c.due == nil {
		c.due, c.plan = time.After(wait), plan
	}
}

func (c *contestant) decide() {
	if c.page.standing == "" {
		return
	}
	if c.game != c.path {
		c.game, c.ply, c.picked = c.path, 0, false
		c.seatings.Add(1)
	}
	if c.page.ply > c.ply {
		c.noteArrival()
		c.ply = c.page.ply
	}
	b, thought := c.boardAt(c.game, c.random), leastThought+randomTime(c.random, spreadThought)
	switch {
	case c.page.over:
		c.after(resultTime, func() string { return c.tournament })
	case !c.picked:
		c.after(thought/2, func() string {
			c.picked = true
			c.fetch(c.game+"/pick", fmt.Sprint("number=", <-b.numbers), fromHTMX)
			return ""
		})
	case c.page.standing != "turn":
	case time.Now().Add(thought).After(b.ends):
		c.after(time.Until(b.ends), func() string { c.fetch(c.game+"/resign", "x=", fromHTMX); return "" })
	default:
		began := time.Now()
		c.after(thought, func() string { c.move(b, began); return "" })
	}
}

// move plays a turn, and notes how much more its clock was charged than the player had thought.
func (c *contestant) move(b *board, began time.Time) {
	before, sent := c.page, time.Now()
	c.ply++
	b.turns.add(c.ply, sent)
	turn := url.QueryEscape(goodGame()[before.ply].String())
	c.fetch(c.game+"/turn", fmt.Sprint("ply=", before.ply, "&rev=", before.rev, "&turn=", turn), fromHTMX)
	if c.page.ply == before.ply {
		c.fail("a turn was not taken")
	} else if before.ply >= 2 { // Each player's first turn is off the clock.
		charged := time.Duration(before.ownClock-c.page.ownClock)*time.Millisecond + increment
		c.overcharges.add(max(0, charged-sent.Sub(began)))
	}
}
