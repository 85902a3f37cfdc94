package suit

// The honours take the last seven ranks.
const (
	firstWind   = 2
	firstDragon = 6
)

// winds solves the four winds where any three make a run. Each run leaves out
// one wind, so some number of runs is told by how often each wind is left out.
// As in a suit, two equal runs are enough.
func (q *Query) winds() (yield Yield) {
	for runs := range min(q.Sets, 2*4) + 1 {
		var byLeftOut [2*4 + 1]Yield
		byLeftOut[0][0][runs] = oneKept
		for rank := firstWind; rank < firstDragon; rank++ {
			var next [len(byLeftOut)]Yield
			for before := range runs + 1 {
				if !byLeftOut[before][0][runs].Fits() {
					continue
				}
				for here := range min(2, runs-before) + 1 {
					if rank < firstDragon-1 {
						q.extend(&byLeftOut[before], &next[before+here], rank, runs-here, 0)
					} else if before+here == runs {
						q.extend(&byLeftOut[before], &yield, rank, runs-here, 0)
					}
				}
			}
			byLeftOut = next
		}
	}
	return yield
}

// withDragons adds the dragons, whose one run has all three.
func (q *Query) withDragons(winds Yield) (yield Yield) {
	for runs := range min(q.Sets, 2) + 1 {
		var one, two Yield
		q.extend(&winds, &one, firstDragon, 0, runs)
		q.extend(&one, &two, firstDragon+1, runs, 0)
		q.extend(&two, &yield, firstDragon+2, runs, 0)
	}
	return yield
}
