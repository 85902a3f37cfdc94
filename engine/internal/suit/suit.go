// Package suit solves one suit of a standard hand: for each number of sets,
// with and without the pair, how many of the tiles held can those groups keep?
package suit

const (
	// Ranks is the length of a suit. The honours leave two without room.
	Ranks = 9
	// MaxSets is the most sets that a hand can have.
	MaxSets = 10
	// Unlimited is room for all that the program ever puts on one rank: six
	// runs, two triplets and the pair.
	Unlimited = 14
)

// Query is one suit of a hand and the limits on the groups made in it.
type Query struct {
	Held  [Ranks]uint8 // natural tiles, at most four a rank
	Room  [Ranks]uint8 // copies that the groups may use
	Pairs uint16       // ranks that may be the pair, a bit each
	Runs  bool
	// HonourRuns reads the last seven ranks as winds and dragons that make runs.
	HonourRuns bool
	Sets       uint8 // the most sets worth asking about
}

// Cell is the best that some number of groups can do. The zero Cell says that
// they do not fit at all.
type Cell uint16

const (
	wantBits Cell = 1<<Ranks - 1
	oneKept  Cell = 1 << Ranks
)

// NewCell returns the cell of groups that fit.
func NewCell(kept uint8, wants uint16) Cell { return Cell(kept+1)*oneKept | Cell(wants) }

// Fits reports whether the groups can be made within the limits.
func (c Cell) Fits() bool { return c != 0 }

// Kept is the most held tiles that the groups can keep.
func (c Cell) Kept() uint8 { return uint8(c/oneKept) - 1 }

// Wants has a bit for each rank of which some best grouping needs more than is
// held. Drawing such a rank, and no other, raises Kept.
func (c Cell) Wants() uint16 { return uint16(c & wantBits) }

func (c *Cell) offer(rival Cell) {
	if (*c^rival)&^wantBits == 0 {
		*c |= rival
	} else {
		*c = max(*c, rival)
	}
}

// Yield is a suit's answer, by pairs (0 or 1) and then by sets.
type Yield [2][MaxSets + 1]Cell

// Solve answers the query.
func Solve(q *Query) Yield {
	if q.HonourRuns {
		return q.withDragons(q.winds())
	}
	var even, odd Progress
	from, to := &even, &odd
	from.Start()
	for rank := range Ranks {
		from.Step(q, rank, to)
		from, to = to, from
	}
	return from.Yield()
}

// Progress is the program after some ranks. It is indexed by the runs still
// open: those begun two ranks back, and those begun one rank back. Three equal
// runs are the same tiles as three triplets, so two of each is enough.
type Progress [3][3]Yield

// Start puts the program before the first rank.
func (p *Progress) Start() { *p = Progress{{{{oneKept}}}} }

// Yield is the answer once every rank has been read.
func (p *Progress) Yield() Yield { return p[0][0] }

// Step reads one more rank and overwrites next with the result.
func (p *Progress) Step(q *Query, rank int, next *Progress) {
	*next = Progress{}
	var mostRuns uint8
	if q.Runs && rank+2 < Ranks {
		mostRuns = 2
	}
	// Open runs count against the sets, and each takes a tile of this rank.
	mostOpen := min(q.Sets, q.Room[rank])
	for ending := range min(2, mostOpen) + 1 {
		for passing := range min(2, mostOpen-ending) + 1 {
			from, open := &p[ending][passing], ending+passing
			if open > 0 && !from[0][open].Fits() {
				continue // if the open runs do not fit alone, nothing fits with them
			}
			for begun := range min(mostRuns, mostOpen-open) + 1 {
				q.extend(from, &next[passing][begun], rank, open, begun)
			}
		}
	}
}

// extend tries every number of triplets and pairs on a rank that gives tiles to
// the runs that are open and to those begun here.
func (q *Query) extend(from, to *Yield, rank int, open, begun uint8) {
	held, room, mayPair := q.Held[rank], q.Room[rank], q.Pairs>>rank&1 != 0
	for triplets := range uint8(3) {
		used, added := open+begun+3*triplets, begun+triplets
		if used > room || open+added > q.Sets {
			return
		}
		low, high := open, q.Sets-added+1
		offerAll(from[0][low:high], to[0][low+added:], used, held, rank)
		offerAll(from[1][low:high], to[1][low+added:], used, held, rank)
		if mayPair && used+2 <= room {
			offerAll(from[0][low:high], to[1][low+added:], used+2, held, rank)
		}
	}
}

// offerAll offers each cell, with so many tiles of one more rank used, to its like.
func offerAll(from, to []Cell, used, held uint8, rank int) {
	gain := Cell(min(used, held)) * oneKept
	if used > held {
		gain |= 1 << rank
	}
	for i, cell := range from {
		if cell.Fits() {
			to[i].offer(cell + gain)
		}
	}
}
