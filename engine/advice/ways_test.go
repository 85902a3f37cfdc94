package advice

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

var shapeWords = map[score.Wait]string{
	score.SingleWait: "other", score.PairWait: "single", score.TripletWait: "pairs",
	score.ClosedWait: "closed", score.EdgeWait: "edge", score.OpenWait: "open",
}

// blocksText puts a partial block in round brackets, loose tiles in curly ones and a declared set in square ones.
func blocksText(blocks []Block) string {
	var words []string
	for _, b := range blocks {
		word := engine.FormatTiles(b.Tiles...)
		switch {
		case b.Declared:
			word = "[" + word + "]"
		case b.Kind == Partial:
			word = "(" + word + ">" + engine.FormatTiles(b.Wants.Slice()...) + ")"
		case b.Kind == Loose:
			word = "{" + word + "}"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestWays(t *testing.T) {
	for hand, want := range map[string][]string{
		"34m55p":       {"open (34m>25m) 55p"},
		"35m55p":       {"closed (35m>4m) 55p"},
		"89m55p[123s]": {"edge (89m>7m) 55p [123s]"},
		"22m55p":       {"pairs (22m>2m) (55p>5p)"},
		"2345m":        {"single 345m (2m>2m)", "single 234m (5m>5m)"},
		"3m55p*":       {"other (3m*>12345m) (55p>5p)"},
		"2223456777m": {
			"open (23m>14m) 456m 777m 22m", "open 222m (34m>25m) 567m 77m", "open 234m (56m>47m) 777m 22m", "open 222m 345m (67m>58m) 77m",
			"pairs (22m>2m) 234m 567m (77m>7m)", "single 222m 456m 777m (3m>3m)", "single 222m 345m 777m (6m>6m)",
		},
		"1155m2288p3399s7z": {"single 11m 55m 22p 88p 33s 99s (7z>7z)"},
		"147m55p":           nil,
		"159m5p":            nil,
	} {
		var got []string
		for _, w := range Ways(engine.MustParseHand(hand), engine.Family.Rules()) {
			got = append(got, shapeWords[w.Shape]+" "+blocksText(w.Blocks))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: %q, want %q", hand, got, want)
		}
	}
}

func TestLayout(t *testing.T) {
	for _, c := range []struct {
		preset     engine.Preset
		hand, want string
	}{
		{engine.Family, "123m134p79s1157z*", "standard 123m (34p>25p) (79s>8s) 11z * {1p57z}"},
		{engine.Family, "1256m89s1z[555p][678p]", "standard (12m>3m) (56m>47m) (89s>7s) {1z} [555p] [678p]"},
		{engine.Family, "1155m2288p39s157z", "seven-pairs 11m 55m 22p 88p {39s157z}"},
		{engine.Riichi, "159m159p19s12345z", "thirteen-orphans 1m 9m 1p 9p 1s 9s 1z 2z 3z 4z 5z {5m5p}"},
		{engine.Sichuan, "123567m2357p789s", "standard 123m 567m 789s {2357p}"},
		{engine.Nanchang, "123m456p7s124567z", "standard 123m 456p 124z 567z {7s}"},
	} {
		form, blocks := Layout(engine.MustParseHand(c.hand), c.preset.Rules())
		if got := form.String() + " " + blocksText(blocks); got != c.want {
			t.Errorf("%s %s: %s, want %s", c.preset, c.hand, got, c.want)
		}
	}
}

// dealtAt deals a hand, and plays it until it is no further from ready than asked.
func dealtAt(random *rand.Rand, rules engine.Rules, most engine.Shanten) engine.Hand {
	kinds := rules.Deck.Tiles().Slice()
	var hand engine.Hand
	for hand.Len() < min(rules.Size.Max(), 17)-1 {
		hand, _ = hand.With(kinds[random.IntN(len(kinds))])
	}
	for {
		p, _ := engine.NewPosition(hand, rules)
		shanten, useful := p.Improving()
		if shanten <= most {
			return hand
		}
		hand, _ = hand.With(useful.Slice()[random.IntN(useful.Len())])
		p, _ = engine.NewPosition(hand, rules)
		hand = hand.Without(p.Discards()[0].Tile)
	}
}

func concealedIn(blocks []Block) (tiles []engine.Tile) {
	for _, b := range blocks {
		tiles = append(tiles, b.Tiles...)
	}
	slices.Sort(tiles)
	return tiles
}

func TestWaysShowEveryWaitAndEveryTile(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, preset := range engine.Presets() {
		for deal := range 60 {
			rules := preset.Rules()
			if deal%2 == 0 {
				rules.Wild = engine.SetOf(rules.Deck.Tiles().Slice()[deal%(rules.Deck.Tiles()&^engine.Honours.Tiles()).Len()])
			}
			hand := dealtAt(random, rules, engine.Ready)
			p, _ := engine.NewPosition(hand, rules)
			_, waits := p.Improving()
			var shown engine.TileSet
			for _, w := range Ways(hand, rules) {
				var wanted engine.TileSet
				for _, b := range w.Blocks {
					wanted |= b.Wants
				}
				if shown |= w.Waits; wanted != w.Waits || !slices.Equal(concealedIn(w.Blocks), hand.Concealed()) {
					t.Errorf("%s %s: %s", preset, hand, blocksText(w.Blocks))
				}
			}
			if shown&^rules.Wild != waits&^rules.Wild || shown == 0 && waits != 0 {
				t.Errorf("%s %s: ways show %v of %v", preset, hand, shown.Slice(), waits.Slice())
			}
			far := dealtAt(random, rules, engine.Shanten(1+deal%6))
			if _, blocks := Layout(far, rules); !slices.Equal(concealedIn(blocks), far.Concealed()) {
				t.Errorf("%s %s: laid out as %s", preset, far, blocksText(blocks))
			}
		}
	}
}

// The textbook count of blocks gives the shanten, unless a hand needs a fifth copy.
func TestLayoutIsAsNearAsTheHand(t *testing.T) {
	random, rules := rand.New(rand.NewPCG(3, 4)), engine.Family.Rules()
	rules.Forms = engine.SetOf(engine.Standard)
	for deal := range 500 {
		hand := dealtAt(random, rules, engine.Shanten(deal%5))
		_, blocks := Layout(hand, rules)
		var sets, partial, pair int
		for _, b := range blocks {
			switch {
			case b.Kind == Loose:
			case b.Group == engine.Pair && pair == 0:
				pair = 1
			case len(b.Tiles) == 3:
				sets++
			default:
				partial++
			}
		}
		p, _ := engine.NewPosition(hand, rules)
		fourHeld := slices.ContainsFunc(hand.Concealed(), func(t engine.Tile) bool { return hand.Count(t) == engine.Copies })
		if counted := 8 - 2*sets - min(partial, 4-sets) - pair; counted != int(p.Shanten()) && !fourHeld {
			t.Errorf("%s: %s counts %d, want %d", hand, blocksText(blocks), counted, p.Shanten())
		}
	}
}
