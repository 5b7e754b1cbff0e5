package main

import (
	"math"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
)

const (
	// lambda is how much of a position's target comes from later in the game,
	// and not from its own search: TD(λ).
	lambda = 0.8
	// marsLambda is lambda for the chances of a mars. It is higher because the search does not improve those estimates.
	marsLambda = 0.95
	// discount draws each target a little towards a half for every ply, so that
	// of two wins the quicker scores more.
	discount = 0.999
)

// A player who is behind can often hit one checker for ever. The lead is then
// worth nothing, but each score in such a game only confirms the last. So once
// the lead is clear or bearing off has begun, a game whose score stays within a
// band, in log-odds, for that many plies is taken to have stalled.
const (
	clearLead = 0.6
	band      = 0.5
	patience  = 60
)

// lesson is what one game has to teach.
type lesson struct {
	// counted is set under rules whose count ends a game that would stall.
	counted bool
	samples []eval.Sample
	strayed []bool // whether a turn was played only to explore
	// The starter's lead has been near level since that ply.
	level float64
	since int
}

func (l *lesson) add(s eval.Sample, strayed bool) {
	p, expected := s.Position, float64(s.Expected)
	lead := math.Log(expected / (1 - expected))
	if len(l.samples)%2 == 1 {
		lead = -lead
	}
	early := math.Abs(lead) < clearLead && p.Checkers(engine.Off)+p.Flipped().Checkers(engine.Off) == 0
	if early || !(math.Abs(lead-l.level) < band) {
		l.level, l.since = lead, len(l.samples)
	}
	l.samples, l.strayed = append(l.samples, s), append(l.strayed, strayed)
}

func (l *lesson) stalled() bool { return !l.counted && len(l.samples)-l.since >= patience }

// targets returns the game's training samples. Each score is blended with the later ones, up to the next turn that
// strayed. A lead that stalled is halved.
func (l *lesson) targets() []eval.Sample {
	for i := len(l.samples) - 1; i >= 0; i-- {
		target := l.samples[i].Expected
		if l.stalled() && i >= l.since {
			target = (target + 0.5) / 2
		} else if i+1 < len(l.samples) && !l.strayed[i] {
			target += lambda * (1 - l.samples[i+1].Expected - target)
		}
		l.samples[i].Expected = 0.5 + discount*(target-0.5)
		if i+1 < len(l.samples) {
			for side, later := range l.samples[i+1].Marses.Flipped() {
				l.samples[i].Marses[side] += marsLambda * (later - l.samples[i].Marses[side])
			}
		}
	}
	return l.samples
}

// end corrects the last sample's chances of a mars, once the game's end is known.
func (l *lesson) end(e engine.Ending) {
	last := &l.samples[len(l.samples)-1]
	last.Marses = eval.Marses{}
	if e.Mars {
		last.Marses[0] = 1
	}
}
