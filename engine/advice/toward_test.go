package advice_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/tables"
)

func aimingUnder(t *testing.T, rules, hand string) advice.Situation {
	t.Helper()
	for _, preset := range engine.Presets() {
		if preset.String() == rules {
			return advice.Situation{Hand: engine.MustParseHand(hand), Rules: preset.Rules(), Table: tables.Of(preset), Facts: score.Facts{Win: engine.Kinds}}
		}
	}
	t.Fatalf("no rules are named %s", rules)
	return advice.Situation{}
}

func distanceTo(t *testing.T, s advice.Situation, item score.ItemID) advice.Distance {
	t.Helper()
	s.Aim = item
	d, err := advice.Toward(s)
	if err != nil {
		t.Fatalf("%v toward %s: %v", s.Hand, item, err)
	}
	return d
}

func TestTowardCases(t *testing.T) {
	file, err := os.ReadFile("testdata/plans.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(file)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		for plan := range strings.SplitSeq(fields[2], ",") {
			item, want, _ := strings.Cut(plan, "=")
			d := distanceTo(t, aimingUnder(t, fields[0], fields[1]), score.ItemID(item))
			if d.Reach != advice.Reachable || strconv.Itoa(int(d.Shanten)) != want || d.Improving == 0 {
				t.Errorf("%s toward %s: %+v", fields[1], plan, d)
			}
		}
	}
}

func TestTowardItemsOfEveryKind(t *testing.T) {
	const never = engine.Shanten(-2)
	for _, c := range []struct {
		rules, hand string
		item        score.ItemID
		want        engine.Shanten
	}{
		{"hongkong", "1112345678899m", "half-flush", 2},
		{"hongkong", "123456789m11122z", "half-flush", engine.Complete},
		{"hongkong", "1234567m[123p][123s]", "half-flush", never},
		{"hongkong", "1234567m111z[123m]", "all-triplets", never},
		{"hongkong", "123456789m1112z", "four-kongs", never},
		{"hongkong", "123456789m1123p", "last-tile", 0},
		{"riichi", "1112345678899m", "junsei-chuuren", 1},
		{"riichi", "123456m24678p99s", "pinfu", 1},
		{"riichi", "123456m24678p99s", "ippatsu", 0},
		{"riichi", "123456m24678p99s", "rinshan", never},
		{"riichi", "123456m24678p99s", "dora", never},
		{"riichi", "123456m24p99s[678p]", "riichi", never},
		{"riichi", "123m9p555666777z", "haitei", 1},
		{"mcr", "147m258p369s1234z", "greater-honors-and-knitted-tiles", 2},
	} {
		d := distanceTo(t, aimingUnder(t, c.rules, c.hand), c.item)
		if c.want == never && d.Reach != advice.Unreachable || c.want != never && (d.Reach != advice.Reachable || d.Shanten != c.want) {
			t.Errorf("%+v: %+v", c, d)
		}
	}
	if _, err := advice.Toward(aimingUnder(t, "mcr", "1m")); !errors.Is(err, advice.ErrNoAim) {
		t.Errorf("a short hand: %v", err)
	}
}

// The dragons always score, but only a search of every hand could show that.
func TestTowardGivesUpWithoutAFalseNumber(t *testing.T) {
	d := distanceTo(t, aimingUnder(t, "mcr", "247m349p46s25z[777z]"), "chicken-hand")
	if d.Reach != advice.Unsettled || !d.Unlisted || d.Improving != 0 {
		t.Errorf("%+v", d)
	}
}

// scoredWaits is the slow twin at shanten 0: for each item, the tiles that complete a hand with it.
func scoredWaits(s *advice.Situation, hand engine.Hand) map[score.ItemID]engine.TileSet {
	found := map[score.ItemID]engine.TileSet{}
	p, _ := engine.NewPosition(hand, s.Rules)
	shanten, waits := p.Improving()
	if shanten != engine.Ready {
		return found
	}
	for wait := range waits.All() {
		won, _ := hand.With(wait)
		for _, drawn := range []bool{false, true} {
			best, _ := score.Best(s.Table, won, s.Rules, score.Facts{Win: wait, SelfDraw: drawn})
			for _, item := range best.Items {
				found[item.ID] = found[item.ID].With(wait)
			}
		}
	}
	return found
}

// afterOneSwap is the slow twin at shanten 1: for each item, the draws that make the hand ready for it.
func afterOneSwap(s *advice.Situation) map[score.ItemID]engine.TileSet {
	found := map[score.ItemID]engine.TileSet{}
	for draw := range s.Rules.Deck.Tiles().All() {
		drawn, err := s.Hand.With(draw)
		if err != nil {
			continue
		}
		for discard := range engine.SetOf(s.Hand.Concealed()...).All() {
			for item := range scoredWaits(s, drawn.Without(discard)) {
				found[item] = found[item].With(draw)
			}
		}
	}
	return found
}

// nearlyComplete builds sets and a pair from a few kinds, which makes rare items likely, and then spoils them a little.
func nearlyComplete(dice *rand.Rand, rules engine.Rules, wildcards int) engine.Hand {
	deck := rules.Deck.Tiles() &^ rules.Barred &^ rules.Wild
	for {
		pool := (deck & []engine.TileSet{deck, engine.Dots.Tiles(), engine.Bamboo.Tiles() | engine.Honours.Tiles(), 0x3fd068341}[dice.IntN(4)]).Slice()
		pick := func() engine.Tile { return pool[dice.IntN(len(pool))] }
		pair, pairs := pick(), dice.IntN(8) == 0
		hand, _ := engine.NewHand(pair, pair)
		for try := 0; hand.Len() < rules.Size.Max() && try < 20; try++ {
			meld, err := engine.NewMeld(engine.MeldKind(dice.IntN(4)), pick())
			switch tile := pick(); {
			case pairs:
				hand, _ = hand.With(tile)
				hand, _ = hand.With(tile)
			case err != nil:
			case dice.IntN(6) == 0:
				hand, _ = hand.WithMeld(meld)
			default:
				for _, tile := range meld.Tiles()[:3] {
					hand, _ = hand.With(tile)
				}
			}
		}
		for n := range 1 + wildcards + dice.IntN(2) {
			held := hand.Concealed()
			if hand = hand.Without(held[dice.IntN(len(held))]); n > wildcards {
				hand, _ = hand.With(pick())
			} else if n > 0 {
				hand, _ = hand.With(rules.Wild.With(engine.Joker).Slice()[0])
			}
		}
		if _, err := engine.NewPosition(hand, rules); err == nil && hand.Len() == rules.Size.Max()-1 {
			return hand
		}
	}
}

func TestTowardAgreesWithItsTwin(t *testing.T) {
	dice, compared, unlisted := rand.New(rand.NewPCG(1, 2)), 0, 0
	for _, preset := range engine.Presets() {
		s := aimingUnder(t, preset.String(), "1m")
		for round := 0; round < 12 && s.Table != nil; round++ {
			if s.Rules.Wild = preset.Rules().Wild; round%4 == 3 && s.Rules.Wild == 0 {
				s.Rules.Wild = engine.SetOf(engine.Tile(17))
			}
			s.Hand = nearlyComplete(dice, s.Rules, []int{0, 0, 1, round / 4}[round%4])
			ready, swapped := scoredWaits(&s, s.Hand), afterOneSwap(&s)
			for item, want := range swapped {
				shanten := engine.Shanten(1)
				if ready[item] != 0 {
					shanten, want = engine.Ready, ready[item]
				}
				if item == "last-tile" { // the twin knows of no tiles in view
					continue
				}
				d := distanceTo(t, s, item)
				if d.Unlisted {
					want, unlisted = 0, unlisted+1
				}
				if compared++; d.Reach != advice.Reachable || d.Shanten != shanten || d.Improving != want {
					t.Errorf("%v %v wild %v toward %s: %+v %v, and the twin has %d %v", preset, s.Hand, s.Rules.Wild.Slice(), item, d, d.Improving.Slice(), shanten, want.Slice())
				}
			}
		}
	}
	if compared < 500 || unlisted > compared/100 {
		t.Errorf("%d items were compared, %d of them without their tiles", compared, unlisted)
	}
}

// Far from ready there is no twin, but the tiles named must be just those that lower the shanten.
func TestTowardFollowsItsOwnDraws(t *testing.T) {
	for rules, items := range map[string][]score.ItemID{"mcr": {"mixed-straight", "all-types"}, "riichi": {"chanta"}, "hongkong": {"half-flush"}} {
		for _, item := range items {
			s := aimingUnder(t, rules, "13489m89p47s3557z")
			before, hand := distanceTo(t, s, item), s.Hand
			for draw := range s.Rules.Deck.Tiles().All() {
				s.Hand, _ = hand.With(draw)
				after := distanceTo(t, s, item)
				if after.Shanten < before.Shanten != before.Improving.Has(draw) || after.Discards[0].Shanten != after.Shanten {
					t.Errorf("%s toward %s: %+v, and after %v %+v", rules, item, before, draw, after)
				}
			}
		}
	}
}
