package coach

// These were found by playing BenchmarkCoach on seeds below 10,000.

// How far the search goes.
const (
	searchBudget = 1400 // scorings of a hand without wildcards
	weightTurns  = 4.5  // a lacked tile weighs its chance of coming in so many draws
	bandWidth    = 2    // the ratio of a band's heaviest target to its lightest
	patience     = 18   // the targets tried before a shape that never wins is given up
	leastPromise = 1e-3 // of the heaviest target, at which the search ends
	leastInShape = 0.02 // the same within one shape
	widthBonus   = 0.4  // the power of its number of targets by which a shape is favoured
)

// How soon tiles come.
const (
	throwers = 3    // tiles thrown by others for each draw
	pungGain = 1.4  // what each of those is worth to a triplet, in draws
	chowGain = 1.1  // and the one from the left to a run
	pace     = 0.42 // the share of the draws left that a target is given
	// Of the orders in which a target's tiles can come, the share for each step that the hand has room for.
	roomPerStep = 0.65
	// Every way to thirteen orphans is counted, and only some of those to other hands. This evens that out far from ready.
	orphansPerStep = 0.35
	// See [shape].
	gatheringKinds, gatheringTriplets = 2.1, 1.6
)

// How hopes add up.
const (
	longerWays    = 0.7  // the share that counts of the targets that lack more tiles than the nearest
	missedPerStep = 0.17 // see [Coach.Chance]
	// A win counts as its total to this power. Riichi is played for points, and most games to win at all.
	usualGreed, riichiGreed = 0.05, 1.3
	dearest                 = 8000 // more counts no more, or a limit hand would tempt from any distance
	// What a call's merit must be, as a multiple of that of passing.
	callMargin, kongMargin = 1.02, 0.9
	// Or its prospect, whatever it is worth.
	sureMargin = 2.5
)
