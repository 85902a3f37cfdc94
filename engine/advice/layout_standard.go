package advice

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/solver"
	"github.com/tingpai/tingpai/engine/score"
)

// standardPlan sorts the natural tiles into blocks of faces, under each choice of suits that the rules leave.
func standardPlan(p *engine.Position, rules engine.Rules, sets int) []Block {
	leftOut := []engine.Suit{rules.Void}
	if rules.TwoSuits && rules.Void == engine.NoSuit {
		leftOut = []engine.Suit{engine.Bamboo, engine.Dots, engine.Characters}
	}
	var declared engine.TileSet
	for _, part := range p.Declared() {
		declared |= part.Faces()
	}
	var best sorting
	for _, suit := range leftOut {
		s := sorter{faces: rules.Deck.Tiles() &^ suit.Tiles() &^ rules.Barred, honourRuns: rules.HonourRuns, known: map[unsorted]sorting{}}
		rest := unsorted{sets: uint8(sets)}
		for _, face := range s.faces.Slice() {
			rest.count[face] = uint8((*solver.Position)(p).Natural(solver.Tile(face)))
		}
		if sorted := s.sort(rest); sorted.merit > best.merit && declared&^s.faces == 0 {
			best = sorted
		}
	}
	return best.blocks
}

// unsorted is the tiles that are in no block yet, and the blocks still wanted.
type unsorted struct {
	count  score.Counts
	sets   uint8
	paired bool
}

type sorting struct {
	blocks []Block
	merit  int
}

// A step toward ready outweighs all else. Among equals, finished sets come
// first, and then the partial sets that the most kinds finish.
const (
	stepMerit = 1 << 10
	setMerit  = 1 << 4
	pairMerit = 3
)

type sorter struct {
	faces      engine.TileSet
	honourRuns bool
	known      map[unsorted]sorting
}

// sort tries the lowest tile in each block that it can begin, and in none.
func (s *sorter) sort(rest unsorted) sorting {
	best, known := s.known[rest]
	kinds := rest.count.Kinds().Slice()
	if known || len(kinds) == 0 {
		return best
	}
	try := func(b Block) {
		next := rest
		for _, face := range b.Tiles {
			if next.count[face] == 0 {
				return
			}
			next.count[face]--
		}
		merit := next.place(b)
		if then := s.sort(next); merit+then.merit > best.merit {
			best = sorting{append([]Block{b}, then.blocks...), merit + then.merit}
		}
	}
	low := kinds[0]
	try(Block{Group: engine.Triplet, Tiles: []engine.Tile{low, low, low}})
	try(Block{Group: engine.Pair, Tiles: []engine.Tile{low, low}})
	for _, high := range kinds[1:] {
		wants := s.runMates(low, high)
		for _, third := range wants.Slice() {
			if third > high {
				try(Block{Group: engine.Run, Tiles: []engine.Tile{low, high, third}})
			}
		}
		if wants != 0 {
			try(Block{Kind: Partial, Tiles: []engine.Tile{low, high}, Shape: score.WaitOf(low, high), Wants: wants})
		}
	}
	loose := rest
	loose.count[low]--
	if without := s.sort(loose); without.merit > best.merit {
		best = without
	}
	s.known[rest] = best
	return best
}

// place gives a block a place in the hand, if one is left, and returns its merit.
func (u *unsorted) place(b Block) int {
	steps, merit := 1, b.Wants.Len()
	if b.Group == engine.Pair {
		merit = pairMerit
	} else if b.Kind == Finished {
		steps, merit = 2, setMerit
	}
	switch {
	case b.Group == engine.Pair && !u.paired:
		u.paired = true
	case u.sets > 0:
		u.sets--
	default:
		steps = 0
	}
	return steps*stepMerit + merit
}

// runMates returns the faces that make a run with two different ones.
func (s *sorter) runMates(low, high engine.Tile) (mates engine.TileSet) {
	if low.Suit() != high.Suit() {
		return 0
	}
	for _, third := range (low.Suit().Tiles() & s.faces).Without(low).Without(high).Slice() {
		inRun := max(high, third)-min(low, third) == 2
		if low >= engine.East {
			_, err := engine.NewHonourRun(low, high, third)
			inRun = s.honourRuns && err == nil
		}
		if inRun {
			mates = mates.With(third)
		}
	}
	return mates
}
