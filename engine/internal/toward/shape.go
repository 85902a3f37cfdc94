package toward

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

// shape is what some hands have in common. The zero shape is that of any hand.
type shape struct {
	forms   engine.Set[engine.Form] // 0 is any
	without engine.TileSet
	// These rule out groups by their lowest faces.
	noRuns, noTriplets, noPairs engine.TileSet
	parts                       []engine.Part  // sets that it has
	concealedTriplets           uint8          // at least
	touching                    engine.TileSet // whole families, of each of which it has a face
	least                       score.Counts   // the fewest copies of each face
	singles                     engine.TileSet // faces that a hand of singles has
}

var (
	suits      = [...]engine.TileSet{mask.Characters, mask.Dots, mask.Bamboo}
	families   = [...]engine.TileSet{mask.Characters, mask.Dots, mask.Bamboo, mask.Winds, mask.Dragons}
	suitOrders = [...][3]engine.Tile{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}
)

// allows reports whether the shape may have a run or a triplet.
func (s *shape) allows(part engine.Part) bool {
	barred := s.noTriplets
	if part.Kind == engine.Run {
		barred = s.noRuns
	}
	return part.Faces()&s.without == 0 && !barred.Has(part.First)
}

// shaper lists shapes. A hand with the item has at least one of them.
type shaper func(*Question) []shape

func just(shapes ...shape) shaper { return func(*Question) []shape { return shapes } }

func either(a, b shaper) shaper {
	return func(q *Question) []shape { return append(a(q), b(q)...) }
}

func inForms(forms ...engine.Form) shaper { return just(shape{forms: engine.SetOf(forms...)}) }

// ranks has the same ranks in every suit, the lowest in the lowest bit.
func ranks(bits engine.TileSet) engine.TileSet { return bits * mask.EverySuit }

func within(faces engine.TileSet) shaper { return just(shape{without: ^faces}) }

func flush(forms engine.Set[engine.Form], besides engine.TileSet) shaper {
	var shapes []shape
	for _, suit := range suits {
		shapes = append(shapes, shape{forms: forms, without: ^(suit | besides)})
	}
	return just(shapes...)
}

// everyGroupHas is the standard hand whose groups each have one of the faces.
func everyGroupHas(faces engine.TileSet) shaper {
	return just(shape{forms: standard, noRuns: ^(faces | faces>>1&ranks(0xff) | faces>>2&ranks(0x7f)), noTriplets: ^faces, noPairs: ^faces})
}

func groups(kind engine.GroupKind, firsts ...engine.Tile) (parts []engine.Part) {
	for _, first := range firsts {
		parts = append(parts, engine.Part{Kind: kind, First: first})
	}
	return parts
}

// tripletsOf has so many triplets among some kinds, and if paired the pair too.
func tripletsOf(kinds engine.TileSet, count int, paired bool) shaper {
	return func(*Question) (shapes []shape) {
		for chosen := kinds; chosen != 0; chosen = (chosen - 1) & kinds {
			if chosen.Len() != count {
				continue
			}
			s := shape{parts: groups(engine.Triplet, chosen.Slice()...)}
			if paired {
				s.noPairs = ^kinds
			}
			shapes = append(shapes, s)
		}
		return shapes
	}
}

// stepping has so many sets that each start a step higher, in the suits that each order gives in turn.
func stepping(orders [][3]engine.Tile, kind engine.GroupKind, count, step engine.Tile) shaper {
	highest := engine.Tile(8)
	if kind == engine.Run {
		highest = 6
	}
	return func(*Question) (shapes []shape) {
		for _, order := range orders {
			for low := engine.Tile(0); low+(count-1)*step <= highest; low++ {
				var s shape
				for i := range count {
					s.parts = append(s.parts, engine.Part{Kind: kind, First: 9*order[i%3] + low + i*step})
				}
				shapes = append(shapes, s)
			}
		}
		return shapes
	}
}

func pure(kind engine.GroupKind, count, step engine.Tile) shaper {
	return stepping([][3]engine.Tile{{0, 0, 0}, {1, 1, 1}, {2, 2, 2}}, kind, count, step)
}

func mixed(kind engine.GroupKind, count, step engine.Tile) shaper {
	if step == 0 { // the order makes no difference
		return stepping([][3]engine.Tile{{0, 1, 2}, {1, 2, 0}, {2, 0, 1}}[:1+2*(3-count)], kind, count, step)
	}
	return stepping(suitOrders[:], kind, count, step)
}

func fourOfAKind(forms engine.Set[engine.Form]) shaper {
	return func(*Question) (shapes []shape) {
		for face := range engine.Tile(engine.Kinds) {
			shapes = append(shapes, shape{forms: forms})
			shapes[face].least[face] = engine.Copies
		}
		return shapes
	}
}

func twoDoubleRuns(*Question) (shapes []shape) {
	starts := engine.TileSet(mask.RunStarts).Slice()
	for i, a := range starts {
		for _, b := range starts[i:] {
			shapes = append(shapes, shape{parts: groups(engine.Run, a, a, b, b)})
		}
	}
	return shapes
}

// terminalRuns has 123 and 789 in each of two suits, which may be the same, and a pair of fives.
func terminalRuns(*Question) (shapes []shape) {
	for a := engine.Tile(0); a < engine.East; a += 9 {
		for b := a; b < engine.East; b += 9 {
			shapes = append(shapes, shape{parts: groups(engine.Run, a, a+6, b, b+6), noPairs: ^ranks(0b000010000)})
		}
	}
	return shapes
}

func nineGates(q *Question) []shape {
	shapes := flush(standard, 0)(q)
	for suit := range shapes {
		copy(shapes[suit].least[9*suit:], []uint8{3, 1, 1, 1, 1, 1, 1, 1, 3})
	}
	return shapes
}

func noValuePair(q *Question) []shape {
	return []shape{{forms: standard, noTriplets: everything, noPairs: mask.Dragons | engine.SetOf(q.Facts.Seat.Tile(), q.Facts.Round.Tile())}}
}
