package classic_test

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/classic"
)

var (
	keyTable = sync.OnceValue(classic.NewKeyTable)

	standard      = engine.Rules{Forms: engine.SetOf(engine.Standard), FifthCopy: true}
	sevenPairs    = engine.Rules{Forms: engine.SetOf(engine.SevenPairs), FifthCopy: true}
	distinctPairs = engine.Rules{Forms: engine.SetOf(engine.SevenPairs), DistinctPairs: true}
)

func position(t testing.TB, tiles []engine.Tile, rules engine.Rules) engine.Position {
	hand, err := engine.NewHand(tiles...)
	if err != nil {
		t.Fatal(err)
	}
	p, err := engine.NewPosition(hand, rules)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func complete(t testing.TB, tiles []engine.Tile, rules engine.Rules) bool {
	p := position(t, tiles, rules)
	return p.Complete()
}

// eachHand visits every multiset of so many tiles of the given kinds. The list
// is reused.
func eachHand(kinds engine.TileSet, size int, visit func([]engine.Tile)) {
	var extend func(hand, rest []engine.Tile)
	extend = func(hand, rest []engine.Tile) {
		if len(hand) == size {
			visit(hand)
			return
		}
		for copies := 0; len(rest) > 0 && copies <= engine.Copies && len(hand) <= size; copies++ {
			extend(hand, rest[1:])
			hand = append(hand, rest[0])
		}
	}
	extend(make([]engine.Tile, 0, engine.MaxTiles), kinds.Slice())
}

func jokers(n int) []engine.Tile { return slices.Repeat([]engine.Tile{engine.Joker}, n) }

// agree puts a hand to the engine and to every method that applies to it.
func agree(t *testing.T, tiles []engine.Tile) {
	counts, wildcards := classic.Count(tiles)
	expect := func(method string, same bool) {
		if !same {
			t.Fatalf("%s: %s and the engine differ", engine.FormatTiles(tiles...), method)
		}
	}
	if len(tiles)%3 == 1 {
		p := position(t, tiles, engine.Family.Rules())
		shanten, waits := p.Improving()
		if shanten != engine.Ready {
			waits = 0
		}
		expect("the waits", waits == classicWaits(tiles))
		return
	}

	won := complete(t, tiles, standard)
	groups, ok := classic.Combine(tiles, 1, len(tiles)/3)
	expect("Combine", ok == won)
	expect("Combine's groups", !ok || slices.Equal(slices.Sorted(slices.Values(slices.Concat(groups...))), slices.Sorted(slices.Values(tiles))))
	faces, ok := classic.Backtrack(counts, wildcards)
	expect("Backtrack", ok == won)
	if filled := counts; ok {
		for _, face := range faces {
			filled[face]++
		}
		_, grouped := classic.Backtrack(filled, 0)
		expect("Backtrack's faces", len(faces) == wildcards && grouped)
	}
	if len(tiles) == 14 {
		_, ok = classic.Combine(tiles, 7, 0)
		expect("Combine for seven pairs", ok == complete(t, tiles, sevenPairs))
	}
	if wildcards == 0 {
		forms := keyTable().Forms(&counts)
		expect("KeyTable", forms.Has(engine.Standard) == won)
		expect("KeyTable for seven pairs", forms.Has(engine.SevenPairs) == (len(tiles) == 14 && complete(t, tiles, distinctPairs)))
		expect("Segments", classic.Segments(&counts) == won)
		expect("PrunedWin", classic.PrunedWin(&counts) == complete(t, tiles, engine.Family.Rules()))
	}
}

// classicWaits tries every draw where there are jokers, which PrunedWaits
// cannot take. No hand here is near thirteen orphans with them.
func classicWaits(tiles []engine.Tile) (waits engine.TileSet) {
	counts, wildcards := classic.Count(tiles)
	if wildcards == 0 {
		return classic.PrunedWaits(counts)
	}
	for t := range engine.Tile(engine.Kinds) {
		drawn, odd := counts, 0
		drawn[t]++
		for _, copies := range drawn {
			odd += int(copies % 2)
		}
		_, won := classic.Backtrack(drawn, wildcards)
		if counts[t] < engine.Copies && (won || len(tiles) == 13 && odd <= wildcards) {
			waits = waits.With(t)
		}
	}
	return waits
}

func agreeOnOneSuit(t *testing.T, size, wildcards int) {
	for _, suit := range []engine.Suit{engine.Dots, engine.Honours} {
		if wildcards <= size {
			eachHand(suit.Tiles(), size-wildcards, func(naturals []engine.Tile) {
				agree(t, slices.Concat(naturals, jokers(wildcards)))
			})
		}
	}
}

func TestMethodsAgreeOnOneSuit(t *testing.T) {
	t.Parallel()
	for _, size := range []int{1, 2, 4, 5, 7, 8, 11, 14} {
		for wildcards := range 5 {
			agreeOnOneSuit(t, size, wildcards)
		}
	}
	agreeOnOneSuit(t, 10, 0)
	agreeOnOneSuit(t, 13, 0)
}

// mixedHand builds a complete hand and changes up to two of its tiles.
func mixedHand(random *rand.Rand, wildcards int) []engine.Tile {
	kind := func() engine.Tile { return engine.Tile(random.IntN(engine.Kinds)) }
	for {
		tiles := slices.Repeat([]engine.Tile{kind()}, 2)
		for len(tiles) < 14 {
			if set, err := engine.NewMeld(engine.MeldKind(random.IntN(2)), kind()); err == nil {
				tiles = append(tiles, set.Tiles()...)
			}
		}
		for range random.IntN(3) {
			tiles[random.IntN(14)] = kind()
		}
		random.Shuffle(14, func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
		copy(tiles, jokers(wildcards))
		if _, err := engine.NewHand(tiles...); err == nil {
			return tiles
		}
	}
}

func agreeOnMixedHands(t *testing.T, seed uint64, hands int) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range hands {
		tiles := mixedHand(random, i%5)
		agree(t, tiles)
		agree(t, tiles[:13])
	}
}

func TestMethodsAgreeOnMixedHands(t *testing.T) {
	t.Parallel()
	agreeOnMixedHands(t, 1, 10_000)
}
