package engine_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/tingpai/tingpai/engine"
	"pgregory.net/rapid"
)

// deal is one question for the engine.
type deal struct {
	hand  engine.Hand
	rules engine.Rules
	seen  []engine.Tile
}

func (d deal) GoString() string {
	r := d.rules
	return fmt.Sprintf("%v seen %q forms %s wild %q %+v", d.hand, engine.FormatTiles(d.seen...), ids(r.Forms), format(r.Wild), r)
}

// dealer makes hands that are worth asking about. Tiles drawn at random are
// never near a win, so it builds a complete hand and then spoils it.
type dealer struct{ *rand.Rand }

func newDealer(seed uint64) dealer { return dealer{rand.New(rand.NewPCG(seed, 0))} }

func (d dealer) oneIn(n int) bool { return d.IntN(n) == 0 }

func (d dealer) pick(kinds engine.TileSet) engine.Tile { return kinds.Slice()[d.IntN(kinds.Len())] }

// deals draws from a seed, since rapid's own numbers favour the small ones.
func deals(build func(dealer) deal) *rapid.Generator[deal] {
	return rapid.Custom(func(t *rapid.T) deal {
		seed := rapid.SliceOfN(rapid.Uint64(), 4, 4).Draw(t, "seed")
		return build(dealer{rand.New(rand.NewPCG(seed[0]^seed[1]<<32, seed[2]^seed[3]<<32))})
	})
}

// rules is a preset, mostly with some house rules on top.
func (d dealer) rules() engine.Rules {
	presets := engine.Presets()
	r := presets[d.IntN(len(presets))].Rules()
	if d.oneIn(4) {
		return r
	}
	for _, option := range []*bool{&r.DistinctPairs, &r.Pair258, &r.FifthCopy, &r.FifthCopy, &r.TwoSuits, &r.WhiteStandsIn, &r.WhiteStandsIn} {
		*option = *option != d.oneIn(6)
	}
	for form := range engine.SwitchableForms().All() {
		if d.oneIn(7) {
			r.Forms ^= 1 << form
		}
	}
	if d.oneIn(8) {
		r.Size = engine.Size(d.IntN(3))
	}
	if d.oneIn(8) {
		r.Void = engine.Characters + engine.Suit(d.IntN(3))
	}
	if d.oneIn(8) {
		r.WinningWildcards = uint8(1 + d.IntN(5))
	}
	r.HonourRuns = r.HonourRuns || d.oneIn(16)
	if d.oneIn(6) {
		for range 1 + d.IntN(4) {
			r.Barred = r.Barred.With(d.pick(r.Deck.Tiles()))
		}
	}
	if d.oneIn(2) {
		r.Wild = 0
		for range max(1, d.IntN(4)) {
			r.Wild = r.Wild.With(d.pick(r.Deck.Tiles()))
		}
	}
	return r
}

// theme is the kinds that a hand favours. Narrow ones make patterns and use up copies.
func (d dealer) theme(deck engine.TileSet) engine.TileSet {
	suit, low := suits[d.IntN(3)], engine.TileSet(15)<<d.IntN(24)
	themes := []engine.TileSet{
		deck, deck, suit, suit, suit | honourSet, suit | dragonSet, suit | suits[0], low, low | 1<<engine.White,
		honourSet, windTiles | 1, dragonSet | low, endTiles, endTiles | honourSet, greenTiles, tiles258, middles,
	}
	if theme := themes[d.IntN(len(themes))] & deck; theme != 0 {
		return theme
	}
	return deck
}

// special returns the first tiles of a hand that sets alone seldom make.
func (d dealer) special(theme engine.TileSet) []engine.Tile {
	var list []engine.Tile
	nine, one := knitted[d.IntN(len(knitted))], engine.Tile(9*d.IntN(3))
	switch d.IntN(19) {
	case 0, 1:
		for range 7 {
			t := d.pick(theme)
			list = append(list, t, t)
		}
	case 2:
		list = append((endTiles | honourSet).Slice(), d.pick(endTiles|honourSet))
	case 3:
		list = (nine | honourSet).Slice()
		d.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	case 4:
		list = nine.Slice()
	case 5:
		for range 14 {
			list = append(list, d.pick(tiles258))
		}
	case 6:
		list = append(one.Suit().Tiles().Slice(), one, one, one+8, one+8, d.pick(one.Suit().Tiles()))
	case 7:
		seven := engine.TileSet(127) << one << d.IntN(3)
		list = append(seven.Slice(), seven.Slice()...)
	case 8, 9, 10:
		list = d.local(engine.AnyHonours+engine.Form(d.IntN(3)), theme)
	}
	return list
}

// local returns the tiles of a local form, or none for any other.
func (d dealer) local(form engine.Form, theme engine.TileSet) (list []engine.Tile) {
	switch form {
	case engine.AnyHonours:
		for range 14 {
			list = append(list, d.pick(honourSet))
		}
	case engine.Scattered:
		for _, suit := range suits {
			for rank := d.IntN(3); rank < 9; rank += 3 + d.IntN(4)/3 {
				list = append(list, suit.Slice()[rank])
			}
		}
		for _, i := range d.Perm(7) {
			list = append(list, engine.East+engine.Tile(i))
		}
	case engine.EightPairs:
		for range 8 {
			t := d.pick(theme)
			list = append(list, t, t)
		}
		list = append(list, d.pick(theme))
	default:
	}
	return list
}

func (d dealer) set(theme engine.TileSet) engine.Meld {
	for {
		t := d.pick(theme)
		kind := []engine.MeldKind{engine.CalledRun, engine.CalledRun, engine.CalledRun, engine.CalledTriplet, engine.CalledKong, engine.ConcealedKong}[d.IntN(6)]
		if m, err := engine.NewMeld(kind, t); err == nil && (subset(engine.SetOf(m.Tiles()...), theme) || d.oneIn(8)) {
			return m
		}
	}
}

// setUnder is set, or often a run of honours where the rules have them.
func (d dealer) setUnder(r engine.Rules, theme engine.TileSet) engine.Meld {
	if run := honourRuns[d.IntN(len(honourRuns))]; r.HonourRuns && subset(run, theme) && d.oneIn(2) {
		return engine.MustParseHand("[" + format(run) + "]").Melds()[0]
	}
	return d.set(theme)
}

// complete returns a hand of 3n+2 tiles that is complete if the rules are
// kind. Jokers stand in for copies that do not exist.
func (d dealer) complete(r engine.Rules, theme engine.TileSet) engine.Hand {
	return d.completeFrom(d.special(theme), r, theme)
}

func (d dealer) completeFrom(first []engine.Tile, r engine.Rules, theme engine.TileSet) (hand engine.Hand) {
	size := r.Size.Max()
	if r.Size == engine.AnySize {
		size = []int{14, 14, 14, 17, 17, 20, 26, 32}[d.IntN(8)]
	}
	if d.oneIn(8) {
		size = 2 + 3*d.IntN(size/3)
	}
	add := func(list ...engine.Tile) {
		for _, t := range list[:min(len(list), size-hand.Len())] {
			if hand.Count(t) == engine.Copies || !r.Deck.Tiles().Has(t) {
				t = engine.Joker
			}
			hand, _ = hand.With(t)
		}
	}
	add(first...)
	declares := d.oneIn(3)
	for size-hand.Len() > 2 {
		if m := d.setUnder(r, theme); !declares || size-hand.Len() < 5 || d.oneIn(3) {
			add(m.Tiles()[:3]...)
		} else if next, err := hand.WithMeld(m); err == nil {
			hand = next
		}
	}
	pair := d.pick(theme)
	add(pair, pair)
	return hand
}

// swap replaces a concealed tile, if a copy of the new one is left.
func (d dealer) swap(hand engine.Hand, t engine.Tile) engine.Hand {
	if next, err := d.discard(hand).With(t); err == nil {
		return next
	}
	return hand
}

func (d dealer) discard(hand engine.Hand) engine.Hand {
	held := hand.Concealed()
	return hand.Without(held[d.IntN(len(held))])
}

func (d dealer) withWildcards(hand engine.Hand, r engine.Rules, swaps int) engine.Hand {
	choices := r.Wild
	if choices == 0 || d.oneIn(4) {
		choices = choices.With(engine.Joker)
	}
	for range swaps {
		hand = d.swap(hand, d.pick(choices))
	}
	return hand
}

// nearWin deals a hand of 3n+1 or 3n+2 tiles, mostly within a few of a win.
func (d dealer) nearWin() deal {
	r := d.rules()
	theme := d.theme(r.Deck.Tiles())
	hand := d.withWildcards(d.complete(r, theme), r, []int{0, 0, 0, 0, 1, 1, 2, 4}[d.IntN(8)])
	for range []int{0, 0, 0, 1, 1, 2, 4, 12}[d.IntN(8)] {
		hand = d.swap(hand, d.pick([]engine.TileSet{theme, r.Deck.Tiles()}[d.IntN(2)]))
	}
	if !d.oneIn(4) {
		hand = d.discard(hand)
	}
	var seen []engine.Tile
	for t := range r.Deck.Tiles().All() {
		for left := engine.Copies - hand.Count(t); left > 0 && d.oneIn(4); left-- {
			seen = append(seen, t)
		}
	}
	return deal{hand, r, seen}
}

// localWin deals a hand that is mostly complete, with up to eight wildcards,
// under a rule set that flips a tile and has shapes of its own.
func (d dealer) localWin() deal {
	preset := []engine.Preset{engine.Wuhan, engine.Nanchang, engine.Nanchang, engine.Wenzhou}[d.IntN(4)]
	r := flipped(preset, d.pick(engine.FullDeck.Tiles()))
	r.FifthCopy, r.HonourRuns = !d.oneIn(4), r.HonourRuns || d.oneIn(6)
	theme := d.theme(r.Deck.Tiles())
	if d.oneIn(2) {
		theme = honourSet | theme&suits[0]
	}
	if theme&^r.Barred != 0 && !d.oneIn(4) {
		theme &^= r.Barred
	}
	var first []engine.Tile
	if d.oneIn(3) {
		first = d.local(r.LocalForms.Slice()[0], theme)
	}
	return deal{hand: d.withWildcards(d.completeFrom(first, r, theme), r, d.IntN(1+d.IntN(10))), rules: r}
}

// localShape spoils such a hand.
func (d dealer) localShape() deal {
	dealt := d.localWin()
	for range []int{0, 0, 1, 2, 5}[d.IntN(5)] {
		dealt.hand = d.swap(dealt.hand, d.pick(dealt.rules.Deck.Tiles()))
	}
	if !d.oneIn(6) {
		dealt.hand = d.discard(dealt.hand)
	}
	return dealt
}

// voidDraw deals a hand of 3n+2 tiles that has drawn some of its void suit.
func (d dealer) voidDraw() deal {
	r := d.rules()
	r.Void = d.pick(r.Deck.Tiles() &^ engine.Honours.Tiles()).Suit()
	void := r.Void.Tiles() & r.Deck.Tiles()
	if d.oneIn(3) {
		r.Wild = 1 << d.pick(void)
	}
	others := r.Deck.Tiles() &^ r.Void.Tiles()
	hand := d.withWildcards(d.complete(r, d.theme(others)), r, d.IntN(3))
	for range d.IntN(5) {
		hand = d.swap(hand, d.pick(others))
	}
	for range 1 + d.IntN(2) {
		hand = d.swap(hand, d.pick(void))
	}
	return deal{hand: hand, rules: r}
}

// mostlyDeclared deals a hand under the 2-5-8 rule with all of its sets declared,
// or all but one. It may be short.
func (d dealer) mostlyDeclared() deal {
	r := d.rules()
	r.Pair258 = true
	theme := d.theme(r.Deck.Tiles())
	var hand engine.Hand
	for concealed := []int{1, 1, 2, 2, 4, 5}[d.IntN(6)]; hand.Len() < concealed; {
		hand, _ = hand.With(d.pick(r.Deck.Tiles()))
	}
	for range 3 + d.IntN(4) {
		if next, err := hand.WithMeld(d.set(theme)); err == nil && next.Len() <= r.Size.Max() {
			hand = next
		}
	}
	return deal{hand: d.withWildcards(hand, r, d.IntN(3)), rules: r}
}

// tightWin deals a long hand that runs short of copies, where the search has
// to learn what the table cannot tell it.
func (d dealer) tightWin() deal {
	r := engine.Free.Rules()
	r.FifthCopy, r.Pair258 = false, d.oneIn(3)
	three := engine.TileSet(7) << d.IntN(7)
	return deal{hand: d.withWildcards(d.complete(r, three|three<<9|three<<18), r, d.IntN(6)), rules: r}
}

// wildWin deals a hand that is mostly complete, with up to as many wildcards as tiles.
func (d dealer) wildWin() deal {
	r := d.rules()
	hand := d.complete(r, d.theme(r.Deck.Tiles()))
	return deal{hand: d.withWildcards(hand, r, []int{1, 2, 3, 4, 5, 6, 8, 10, 14, 24, 50}[d.IntN(11)]), rules: r}
}
