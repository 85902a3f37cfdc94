package table_test

import (
	"testing"

	"github.com/tingpai/tingpai/engine/internal/suit"
	"github.com/tingpai/tingpai/engine/internal/table"
)

// compare runs the program on every count pattern from a rank on, and holds the
// table against it: the tiles kept and the ranks wanted, for every number of groups.
func compare(t *testing.T, start table.State, q *suit.Query, rank int, p *suit.Progress) (patterns int) {
	if rank < suit.Ranks {
		var next suit.Progress
		for held := range min(4, q.Room[rank]) + 1 {
			q.Held[rank] = held
			p.Step(q, rank, &next)
			patterns += compare(t, start, q, rank+1, &next)
		}
		return patterns
	}
	var fifthCopies uint16
	for rank, held := range q.Held {
		fifthCopies |= uint16(held/4) << rank
	}
	got := start.Yield(&q.Held, table.MaxSets)
	for pairs, cells := range p.Yield() {
		for sets, cell := range cells[:table.MaxSets+1] {
			if want := suit.NewCell(cell.Kept(), cell.Wants()&^fifthCopies); got[pairs][sets] != want || !cell.Fits() {
				t.Fatalf("%v with %d sets and %d pairs: keeps %d and wants %09b, not %d and %09b", q.Held, sets, pairs,
					got[pairs][sets].Kept(), got[pairs][sets].Wants(), want.Kept(), want.Wants())
			}
		}
	}
	return 1
}

func TestTableEqualsProgramOnEveryPattern(t *testing.T) {
	for name, c := range map[string]struct {
		start    table.State
		first    int
		room     uint8
		patterns int
	}{
		"suit, four copies":    {table.FourCopies.Suit, 0, 4, 1_953_125},
		"suit, any copies":     {table.AnyCopies.Suit, 0, suit.Unlimited, 1_953_125},
		"honours, four copies": {table.FourCopies.Honours, table.HonourPadding, 4, 78_125},
		"honours, any copies":  {table.AnyCopies.Honours, table.HonourPadding, suit.Unlimited, 78_125},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			q := suit.Query{Pairs: 1<<suit.Ranks - 1, Runs: c.first == 0, Sets: table.MaxSets}
			for rank := c.first; rank < suit.Ranks; rank++ {
				q.Room[rank] = c.room
			}
			var p suit.Progress
			p.Start()
			if patterns := compare(t, c.start, &q, 0, &p); patterns != c.patterns {
				t.Errorf("%d patterns, want %d", patterns, c.patterns)
			}
		})
	}
}
