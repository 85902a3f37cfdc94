package engine_test

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"pgregory.net/rapid"
)

// anyHand builds a hand of arbitrary tiles and sets, valid or not.
func anyHand(t *rapid.T) (hand engine.Hand) {
	for _, b := range rapid.SliceOfN(rapid.Uint16(), 0, 40).Draw(t, "steps") {
		tile := engine.Tile(b % 47)
		meld, err := engine.NewMeld(engine.MeldKind(b/47%16), tile)
		var next, undone engine.Hand
		if err == nil {
			next, err = hand.WithMeld(meld)
			undone = next.WithoutMeld(meld)
		} else {
			next, err = hand.With(tile)
			undone = next.Without(tile)
		}
		if err != nil && next != hand || err == nil && (next == hand || undone.Len() != hand.Len() || undone.Count(tile) != hand.Count(tile)) {
			t.Fatalf("%v became %v with error %v, and %v when undone", hand, next, err, undone)
		}
		hand = next
	}
	return hand
}

func TestAnyHandUnderAnyRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hand := anyHand(t)
		for range 20 {
			checkCoherent(t, hand, rulesFrom(rapid.Uint64().Draw(t, "rules")*0x9e3779b97f4a7c15))
		}
	})
}

func TestZeroValues(t *testing.T) {
	var zero engine.Position
	for _, p := range []*engine.Position{&zero, positionOf(t, engine.Hand{}, engine.Family.Rules()), positionOf(t, engine.Hand{}, engine.Rules{})} {
		shanten, improving := p.Improving()
		if p.Stage() != engine.Entering || p.Complete() || p.Shanten() != 1 || shanten != 1 || improving != 0 ||
			p.Discards() != nil || p.Left(^engine.TileSet(0)) != 136 {
			t.Errorf("an empty hand has stage %d, shanten %d and %d tiles left", p.Stage(), p.Shanten(), p.Left(^engine.TileSet(0)))
		}
	}
	if got := (engine.Hand{}).String() + (engine.Meld{}).String(); got != "[123m]" || (engine.Reading{}).SevenStars() {
		t.Errorf("the zero hand and meld print as %q", got)
	}
}

func TestValuesOutOfRange(t *testing.T) {
	for _, name := range []string{
		engine.Form(200).String(), engine.Pattern(200).String(), engine.Preset(200).String(),
		engine.GroupKind(200).String(), engine.Restriction(200).String(),
	} {
		if name != "invalid" {
			t.Errorf("got the name %q", name)
		}
	}
	stray := engine.Tile(200)
	if stray.String() != "?" || stray.Rank() != 0 || stray.Suit() != engine.NoSuit || engine.Suit(200).Tiles() != 0 ||
		engine.Form(200).Notability() != 0 || engine.Pattern(200).Notability() != 0 || engine.Preset(200).Rules() != (engine.Rules{}) {
		t.Error("a value out of range passes for a real one")
	}
}

func TestCheapQuestionsAllocateNothing(t *testing.T) {
	for _, file := range []string{"testdata/typical.tsv", "testdata/worst.tsv", "testdata/house.tsv"} {
		for _, row := range rows(t, file) {
			hand, rules := engine.MustParseHand(row[1]), houseRules(t, row[0])
			allocations := testing.AllocsPerRun(5, func() {
				p, _ := engine.NewPosition(hand, rules)
				_, improving := p.Improving()
				sink += count(p.Complete()) + int(p.Shanten()) + int(improving)
			})
			if allocations != 0 {
				t.Errorf("%v: %v allocations", row[:2], allocations)
			}
		}
	}
}
