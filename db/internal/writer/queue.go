package writer

import "sync"

// maxPassedOver is how many groups in a row may leave an ordinary write waiting.
const maxPassedOver = 8

// queue holds the writes that wait, and says which is next.
type queue struct {
	lock             sync.Mutex
	urgent, ordinary []*pending
	// passedOver counts the groups that have ended while an ordinary write waited, since one was last taken.
	passedOver int
}

func (q *queue) add(p *pending) {
	q.lock.Lock()
	defer q.lock.Unlock()
	if p.urgent {
		q.urgent = append(q.urgent, p)
	} else {
		q.ordinary = append(q.ordinary, p)
	}
}

// next takes the write that is to follow those of a group, or returns nil if the group is complete. Urgent writes
// go first and no ordinary one follows them, so their commit waits for nothing else.
func (q *queue) next(group []*pending) *pending {
	q.lock.Lock()
	defer q.lock.Unlock()
	full := len(group) >= maxGroup
	overdue := len(group) == 0 && q.passedOver >= maxPassedOver
	switch {
	case len(q.urgent) > 0 && !full && !overdue:
		return shift(&q.urgent)
	case len(q.ordinary) == 0:
		return nil
	case full || len(group) > 0 && group[len(group)-1].urgent:
		q.passedOver++
		return nil
	default:
		q.passedOver = 0
		return shift(&q.ordinary)
	}
}

func shift(waiting *[]*pending) *pending {
	first := (*waiting)[0]
	(*waiting)[0], *waiting = nil, (*waiting)[1:]
	return first
}

// drain takes every write.
func (q *queue) drain() []*pending {
	q.lock.Lock()
	defer q.lock.Unlock()
	all := append(q.urgent, q.ordinary...)
	q.urgent, q.ordinary, q.passedOver = nil, nil, 0
	return all
}
