package kernel

func portableAdvance(dst, sum *Row, rows []Row, c Change) {
	*dst = *sum
	for ; c.added != 0; c.added, c.removed = c.added>>16, c.removed>>16 {
		added, removed := &rows[uint16(c.added)], &rows[uint16(c.removed)]
		for i := range dst {
			dst[i] += added[i] - removed[i]
		}
	}
}

func portableForward(before, extra *Row, rows []Row, c Change, head *Head, top *Units) int32 {
	var sum Row
	portableAdvance(&sum, before, rows, c)
	clipped := func(i int) int32 { return min(max(int32(sum[i]+extra[i]), 0), SumOne) }
	gate := func(i int) int32 { return (clipped(i)*clipped(Gates+i) + 1<<(gateShift-1)) >> gateShift }

	second, third := head.SecondBias, head.ThirdBias
	for i := range head.Second {
		head.Second[i].addTo(&second, gate(2*i), gate(2*i+1))
	}
	for i := range head.Third {
		head.Third[i].addTo(&third, unit(second[2*i], secondShift), unit(second[2*i+1], secondShift))
	}
	return head.output(&third, top)
}

func unit(total int32, shift uint) int32 { return min(max(total>>shift, 0), HiddenTop*SumOne) }

func (head *Head) output(third *[Hidden]int32, top *Units) int32 {
	var output int32
	for i, weight := range head.Output {
		top[i] = int16(unit(third[i], thirdShift))
		output += int32(top[i]) * int32(weight)
	}
	return output
}

func (p *Pair) addTo(totals *[Hidden]int32, first, second int32) {
	if first|second == 0 {
		return
	}
	for i := range p {
		totals[i] += first*int32(p[i][0]) + second*int32(p[i][1])
	}
}
