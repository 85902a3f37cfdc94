package scoretest

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

// Flipped returns a rule set's rules once a tile is flipped.
func Flipped(preset engine.Preset, indicator engine.Tile) engine.Rules {
	rules := preset.Rules()
	wild, barred := preset.Flipped(indicator, preset.Flip())
	rules.Wild, rules.Barred = wild, rules.Barred|barred
	return rules
}

// NewRegional is [New] with the keys wild, indicator, laid and floats too. It also returns the rules in force.
func NewRegional(t testing.TB, preset engine.Preset, hand, facts string) (Case, engine.Rules) {
	t.Helper()
	c, rules := New(t, hand, ""), preset.Rules()
	c.Line += facts
	for fact := range strings.FieldsSeq(facts) {
		key, value, _ := strings.Cut(fact, "=")
		tiles, _ := engine.ParseTiles(value)
		switch key {
		case "-":
		case "wild":
			rules.Wild = engine.SetOf(tiles...)
		case "indicator":
			rules, c.Facts.Indicator = Flipped(preset, tiles[0]), engine.SetOf(tiles[0])
		case "floats":
			floats, _ := strconv.Atoi(value)
			c.Facts.Floats = uint8(floats)
		case "laid":
			lay(&c.Facts, tiles)
		default:
			set(t, &c.Facts, key, value)
		}
	}
	return c, rules
}

func lay(f *score.Facts, tiles []engine.Tile) {
	for _, tile := range tiles {
		if tile == engine.Joker {
			f.LaidJokers++
		} else {
			f.Laid[tile]++
		}
	}
}

// Pick returns one of some tiles.
func Pick(r *rand.Rand, tiles engine.TileSet) engine.Tile { return tiles.Slice()[r.IntN(tiles.Len())] }

// WildWin deals a complete hand with so many tiles of the wild kinds, in any
// form. Its other tiles tend to lie close together, where readings are many.
func WildWin(r *rand.Rand, rules engine.Rules, wildcards int) engine.Hand {
	for {
		var hand engine.Hand
		pool := rules.Deck.Tiles() &^ rules.Barred
		near := pool & [...]engine.TileSet{
			pool, Pick(r, pool).Suit().Tiles(), engine.Characters.Tiles(), engine.Honours.Tiles() | 1<<Pick(r, pool),
			mask.TwoFiveEight,
		}[r.IntN(5)]
		if near == 0 {
			continue
		}
		for range max(0, r.IntN(6)-3) {
			if meld, err := engine.NewMeld(engine.MeldKind(r.IntN(4)), Pick(r, near)); err == nil {
				hand, _ = hand.WithMeld(meld)
			}
		}
		for held := 0; held < wildcards && hand.Len() < rules.Size.Max(); held++ {
			hand = withOneOf(r, hand, rules.Wild)
		}
		for tries := 0; tries < 40 && hand.Len() < rules.Size.Max() && near&^rules.Wild != 0; tries++ {
			first, step := Pick(r, near&^rules.Wild), engine.Tile(r.IntN(2))
			for i := range engine.Tile(1 + r.IntN(3)) {
				if tile := first + i*step; (near &^ rules.Wild).Has(tile) && hand.Len() < rules.Size.Max() {
					hand, _ = hand.With(tile)
				}
			}
		}
		if p, err := engine.NewPosition(hand, rules); err == nil && p.Whole() && p.Complete() {
			return hand
		}
	}
}

// withOneOf adds a tile of one of some kinds, or a joker if none is left.
func withOneOf(r *rand.Rand, hand engine.Hand, kinds engine.TileSet) engine.Hand {
	for kinds != 0 {
		kind := Pick(r, kinds)
		if with, err := hand.With(kind); err == nil {
			return with
		}
		kinds = kinds.Without(kind)
	}
	hand, _ = hand.With(engine.Joker)
	return hand
}
