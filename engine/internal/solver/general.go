package solver

import (
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/internal/suit"
	"github.com/tingpai/tingpai/engine/internal/table"
)

// solve is the general path: it solves each suit and merges the answers, to find
// the reach of the frame's sets and its pair once its fixed tiles are set aside.
func (p *Position) solve(f *frame, memo *Memo) reach {
	var total totals
	total[0][0] = 1 << keptShift
	for _, s := range [...]TileSet{oneSuit, oneSuit << 9, oneSuit << 18, honours} {
		first, faces, start := s.first(), f.faces&s, p.automaton().Suit
		if faces == 0 {
			continue
		}
		if s == honours {
			first, start = East-table.HonourPadding, p.automaton().Honours
		}
		q := suit.Query{Pairs: uint16((f.pairFaces & faces) >> first), Runs: f.runs && s != honours, Sets: f.sets}
		q.HonourRuns = s == honours && f.runs && p.rules.HonourRuns
		for t := range faces.all() {
			held, room, fixed := p.natural.count[t], p.roomFor(t), uint8(f.fixed>>t&1)
			if room < fixed {
				return unreachable
			}
			q.Held[t-first], q.Room[t-first] = held-min(held, fixed), min(room-fixed, suit.Unlimited)
		}
		var yield suit.Yield
		if !q.HonourRuns && p.tableCovers(f, s) {
			yield = start.Yield(&q.Held, f.sets)
		} else {
			yield = memo.solve(&q)
		}
		total.add(&yield, first, f.sets)
	}
	all := total[1][f.sets]
	return reach{int(all>>keptShift) - 1, TileSet(all) & f.faces & mask.AllKinds}
}

// tableCovers reports whether nothing sets a suit apart from the common case.
func (p *Position) tableCovers(f *frame, s TileSet) bool {
	needed := s
	if p.rules.Absent&s != 0 && p.onlyEndsOf(s) && !p.rules.Pair258 && f.faces&^s&mask.Simples != 0 { // spare sets fit in another suit
		needed &= mask.Terminals
	}
	return f.sets <= table.MaxSets && (f.runs || s == honours) && needed.within(f.faces&f.pairFaces) &&
		(p.unlimited || (p.declaredFaces|f.fixed)&s == 0) && p.route != noTable
}

// Memo remembers solved suits across the discards of one hand, each of
// which changes a single suit. A nil memo remembers nothing.
type Memo struct {
	solved []solvedSuit
	// lasting makes solved a cache of fixed size, for a [Trial]'s thousands of hands.
	lasting bool
}

type solvedSuit struct {
	query suit.Query
	yield suit.Yield
}

func (m *Memo) solve(q *suit.Query) suit.Yield {
	switch {
	case m == nil:
		return suit.Solve(q)
	case m.lasting:
		return m.cached(q)
	}
	for i := range m.solved {
		if known := &m.solved[i]; known.query.Held == q.Held && known.query == *q {
			return known.yield
		}
	}
	if m.solved == nil {
		m.solved = make([]solvedSuit, 0, 16)
	}
	m.solved = append(m.solved, solvedSuit{*q, suit.Solve(q)})
	return m.solved[len(m.solved)-1].yield
}

func (m *Memo) cached(q *suit.Query) suit.Yield {
	const slotBits, scatter = 10, 0x9e3779b1
	if m.solved == nil {
		m.solved = make([]solvedSuit, 1<<slotBits)
	}
	hash := uint32(q.Pairs)<<5 | uint32(q.Sets)
	if q.Runs {
		hash = ^hash
	}
	for rank, held := range &q.Held {
		hash = hash*41 + uint32(held+5*q.Room[rank])
	}
	known := &m.solved[hash*scatter>>(32-slotBits)]
	if known.query != *q || !known.yield[0][0].Fits() { // no groups always fit, so that slot is unused
		*known = solvedSuit{*q, suit.Solve(q)}
	}
	return known.yield
}

// totals has the reach of the suits so far, by pairs and then by sets. Each is
// one word: the wants, and above them one more than the tiles kept, so that zero
// says that the groups do not fit.
type totals [2][maxSets + 1]uint64

const keptShift = Kinds

// add merges a suit into the totals.
func (total *totals) add(yield *suit.Yield, first Tile, mostSets uint8) {
	var sum totals
	for pairs := range yield {
		for sets, cell := range yield[pairs][:mostSets+1] {
			if !cell.Fits() {
				continue
			}
			here := uint64(cell.Kept())<<keptShift | uint64(cell.Wants())<<first
			for had := range 2 - pairs {
				into := sum[had+pairs][sets:]
				for i, before := range total[had][:int(mostSets)+1-sets] {
					if before != 0 {
						into[i] = better(into[i], before+here)
					}
				}
			}
		}
	}
	*total = sum
}

// better is [reach.or] on such words.
func better(a, b uint64) uint64 {
	if (a^b)>>keptShift == 0 {
		return a | b
	}
	return max(a, b)
}
