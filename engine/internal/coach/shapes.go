package coach

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

// shape narrows the standard hands to those that are likely to earn some item.
// It only says where to look: the table judges each hand that is found.
type shape struct {
	faces      engine.TileSet // the only ones allowed
	touching   engine.TileSet // if not empty, every group has one of these
	noRuns     bool
	noTriplets bool
	oneOfEach  bool // a group from each suit, the winds and the dragons
	forced     []group
	plain      bool // it leads to no item
	// gathers is a gain for each step, if the shape takes few kinds or only triplets. A player then keeps every tile
	// that may serve, in the place of those that cannot, and gets there sooner than its targets tell.
	gathers  float64
	notPairs engine.TileSet
}

// family is the shapes that lead to one item, under each of the names that tables give it.
type family struct {
	items  []score.ItemID
	shapes func() []shape
}

var families = [...]family{
	{ids("half-flush", "honitsu"), func() []shape { return eachSuit(mask.Honours) }},
	{ids("full-flush", "chinitsu"), func() []shape { return eachSuit(0) }},
	{ids("all-triplets", "all-pungs", "toitoi"), one(shape{faces: mask.AllKinds, noRuns: true, gathers: gatheringTriplets})},
	{ids("all-runs", "flowered-runs", "all-chows", "pinfu"), one(shape{faces: mask.AllKinds, noTriplets: true})},
	{ids("all-simples", "tanyao"), one(shape{faces: mask.Simples})},
	{ids("upper-four"), one(shape{faces: 0b111100000 * mask.EverySuit, gathers: gatheringKinds})},
	{ids("lower-four"), one(shape{faces: 0b000001111 * mask.EverySuit, gathers: gatheringKinds})},
	{ids("middle-tiles"), one(shape{faces: 0b000111000 * mask.EverySuit})},
	{ids("reversible-tiles"), one(shape{faces: 0b110011111<<9 | 0b110111010<<18 | mask.White})},
	{ids("outside-hand", "chanta", "junchan"), one(shape{faces: mask.AllKinds, touching: mask.Orphans})},
	{ids("all-fives"), one(shape{faces: mask.Numbered, touching: 0b000010000 * mask.EverySuit})},
	{ids("all-types"), one(shape{faces: mask.AllKinds, oneOfEach: true})},
	{ids("dragon-triplet", "dragon-pung", "yakuhai-white", "yakuhai-green", "yakuhai-red"), func() []shape { return tripletsOf(mask.Dragons) }},
	{ids("seat-wind", "round-wind", "prevalent-wind", "wind-triplet"), func() []shape { return tripletsOf(mask.Winds) }},
	{ids("two-dragon-pungs", "little-three-dragons", "shousangen"), twoDragons},
	{ids("middle-five"), func() []shape { return eachSuitHaving(group{engine.Run, 3}) }},
	{ids("pure-straight", "ittsu"), func() []shape { return inOneSuit(engine.Run, 3) }},
	{ids("pure-shifted-chows"), func() []shape { return append(inOneSuit(engine.Run, 1), inOneSuit(engine.Run, 2)...) }},
	{ids("pure-shifted-pungs"), func() []shape { return inOneSuit(engine.Triplet, 1) }},
	{ids("mixed-triple-chow", "sanshoku-doujun"), func() []shape { return acrossSuits(engine.Run, 0) }},
	{ids("mixed-shifted-chows"), func() []shape { return acrossSuits(engine.Run, 1) }},
	{ids("mixed-straight"), func() []shape { return acrossSuits(engine.Run, 3) }},
	{ids("triple-pung", "sanshoku-doukou"), func() []shape { return acrossSuits(engine.Triplet, 0) }},
	{ids("mixed-shifted-pungs"), func() []shape { return acrossSuits(engine.Triplet, 1) }},
}

func ids(names ...score.ItemID) []score.ItemID { return names }

func one(s shape) func() []shape { return func() []shape { return []shape{s} } }

func eachSuit(besides engine.TileSet) []shape {
	return []shape{{faces: mask.Characters | besides, gathers: gatheringKinds}, {faces: mask.Dots | besides, gathers: gatheringKinds}, {faces: mask.Bamboo | besides, gathers: gatheringKinds}}
}

func having(groups ...group) shape { return shape{faces: mask.AllKinds, forced: groups} }

// eachSuitHaving returns a shape for a group of characters, and for the same in the other suits.
func eachSuitHaving(g group) []shape {
	return []shape{having(g), having(group{g.kind, g.first + 9}), having(group{g.kind, g.first + 18})}
}

func tripletsOf(kinds engine.TileSet) (shapes []shape) {
	for t := range kinds.All() {
		shapes = append(shapes, having(group{engine.Triplet, t}))
	}
	return shapes
}

func twoDragons() []shape {
	white, green, red := group{engine.Triplet, engine.White}, group{engine.Triplet, engine.Green}, group{engine.Triplet, engine.Red}
	return []shape{having(white, green), having(white, red), having(green, red)}
}

// stepping returns three groups that each start a step higher, in the given suits, from every rank that leaves room.
func stepping(kind engine.GroupKind, step engine.Tile, suits ...[3]engine.Tile) (shapes []shape) {
	ranks := engine.Tile(9)
	if kind == engine.Run {
		ranks = 7
	}
	for _, s := range suits {
		for low := range ranks - 2*step {
			shapes = append(shapes, having(group{kind, 9*s[0] + low}, group{kind, 9*s[1] + low + step}, group{kind, 9*s[2] + low + 2*step}))
		}
	}
	return shapes
}

func inOneSuit(kind engine.GroupKind, step engine.Tile) []shape {
	return stepping(kind, step, [3]engine.Tile{0, 0, 0}, [3]engine.Tile{1, 1, 1}, [3]engine.Tile{2, 2, 2})
}

func acrossSuits(kind engine.GroupKind, step engine.Tile) []shape {
	orders := [][3]engine.Tile{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}
	if step == 0 {
		orders = orders[:1]
	}
	return stepping(kind, step, orders...)
}

// shapesFor returns the shape of any hand, and then those that lead to the table's items.
func shapesFor(table score.Table, rules *engine.Rules) []shape {
	shapes := []shape{{faces: mask.AllKinds}}
	if rules.TwoSuits && rules.Void == engine.NoSuit {
		shapes = []shape{{faces: mask.AllKinds &^ mask.Characters}, {faces: mask.AllKinds &^ mask.Dots}, {faces: mask.AllKinds &^ mask.Bamboo}}
	}
	for i := range shapes {
		shapes[i].plain = true
		if rules.Pair258 {
			shapes[i].notPairs = mask.AllKinds &^ mask.TwoFiveEight
		}
	}
	if table == nil {
		return shapes
	}
	for _, f := range families {
		if slices.ContainsFunc(table.Info().Items, func(item score.Item) bool { return item.Value > 0 && slices.Contains(f.items, item.ID) }) {
			shapes = append(shapes, f.shapes()...)
		}
	}
	return shapes
}

// steerable reports whether an item is one that a shape leads to.
func steerable(id score.ItemID) bool {
	return slices.ContainsFunc(families[:], func(f family) bool { return slices.Contains(f.items, id) })
}

func (s *shape) allows(g group) bool {
	faces := g.faces()
	return faces&^s.faces == 0 && (s.touching == 0 || faces&s.touching != 0) &&
		(g.kind != engine.Run || !s.noRuns) && (g.kind != engine.Triplet || !s.noTriplets) && (g.kind != engine.Pair || faces&s.notPairs == 0)
}
