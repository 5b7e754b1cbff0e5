package eval

import (
	"math"
	"math/rand/v2"
	"sync"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval/internal/kernel"
)

// Sample is a position with the score that its mover should expect, from 0 to 1.
type Sample struct {
	Position engine.Position
	Expected float32
	// The rest is for Tournament rules: how far the game had come, and the chances of a mars.
	Ruleset      engine.Ruleset
	Ply, LastOff int16
	Marses       Marses
}

// Learner fits a network to samples, by Adam with weight decay.
type Learner struct {
	weights, mean, square *model
	gradients             []*model // one for each thread
	steps                 float64
}

// meanKept and squareKept are Adam's β1 and β2.
const (
	meanKept    = 0.9
	squareKept  = 0.999
	weightDecay = 0.01
	warmUpSteps = 200
	epsilon     = 1e-5
	// tiny keeps the averages of an unused weight from becoming subnormal floats, which are slow.
	tiny = 1e-15
)

// NewLearner begins with the given network, or with random weights if it is nil.
func NewLearner(from *Network, threads int, random *rand.Rand) *Learner {
	l := &Learner{weights: new(model), mean: new(model), square: new(model)}
	for range max(threads, 1) {
		l.gradients = append(l.gradients, new(model))
	}
	if from == nil {
		l.weights.randomise(random)
	} else {
		l.weights.eachWeight(from, unround[int16], unround[int32])
	}
	return l
}

// Network is what has been learned so far, rounded to integers.
func (l *Learner) Network() *Network {
	n := new(Network)
	l.weights.eachWeight(n, round[int16], round[int32])
	n.addUpClocks()
	return n
}

// Learn takes one step on a batch of samples, with rate as the learning rate. It returns the
// batch's mean squared error before the step.
func (l *Learner) Learn(batch []Sample, rate float64) float64 {
	threads := len(l.gradients)
	errors := make([]float64, threads)
	l.together(func(thread int) {
		var sum float64
		for _, s := range batch[len(batch)*thread/threads : len(batch)*(thread+1)/threads] {
			sum += l.weights.addGradient(l.gradients[thread], s)
		}
		errors[thread] = sum
	})
	l.steps++
	l.together(func(thread int) { l.step(thread, rate*min(1, l.steps/warmUpSteps)) })
	var sum float64
	for _, e := range errors {
		sum += e
	}
	return sum / float64(len(batch))
}

func (l *Learner) together(work func(thread int)) {
	var group sync.WaitGroup
	for thread := range l.gradients {
		group.Go(func() { work(thread) })
	}
	group.Wait()
}

// step moves one thread's share of the weights, and clears its gradients.
func (l *Learner) step(thread int, rate float64) {
	size := float32(rate * math.Sqrt(1-math.Pow(squareKept, l.steps)) / (1 - math.Pow(meanKept, l.steps)))
	kept := float32(1 - rate*weightDecay)
	for part := thread; part < partCount; part += len(l.gradients) {
		weights, mean, square, limit := l.weights.part(part), l.mean.part(part), l.square.part(part), limit(part)
		var room [kernel.Width]float32
		gradient := room[:len(weights)]
		for _, g := range l.gradients {
			kernel.AddScaled(gradient, g.part(part), 1)
			clear(g.part(part))
		}
		for i, g := range gradient {
			g += tiny
			mean[i] = meanKept*mean[i] + (1-meanKept)*g
			square[i] = squareKept*square[i] + (1-squareKept)*g*g
			w := kept*weights[i] - size*mean[i]/(float32(math.Sqrt(float64(square[i])))+epsilon)
			if w > limit || w < -limit {
				w = weights[i]
			}
			weights[i] = w
		}
	}
}
