package report

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

func withCalls(r *Report) *Report {
	r.WeighCalls()
	return r.Finish()
}

func TestWhatIsSaidOfACall(t *testing.T) {
	for _, c := range []struct {
		link, call string
		verdict    advice.Verdict
		prospect   string
	}{
		{"hand=123m456p23789s55z&rules=hongkong", "4m[234m]", advice.NoGain, "8 win · self-draw only"},
		{"hand=123m456p2378s99m1z&rules=hongkong", "1s[123s]", advice.Worthwhile, "8 win · self-draw only"},
		{"hand=123m456p2378s99m1z&rules=hongkong", "4m[234m]", advice.NoGain, "16 tiles help"},
		{"hand=123m456p789s1155z", "1z[111z]", advice.Wins, "7 tiles win"},
		{"hand=234m456p23789s55m&rules=mcr", "6s[678s]", advice.NoGain, "under 8 fan until the hand changes"},
		{"hand=234m456p23789s55m&rules=mcr", "7p[567p]", advice.CostsTheWin, "under 8 fan"},
		// A wider wait, but no discard could win any more.
		{"hand=234m456p35678s55m&rules=hongkong", "6s[678s]", advice.NoGain, "7 win · self-draw only"},
		{"hand=124m258p1356s133z&rules=riichi", "3z[333z]", advice.NoGain, ""},
	} {
		r := withCalls(weighed(t, c.link))
		calls := r.Outlook().Calls
		at := slices.IndexFunc(calls, func(call advice.Call) bool { return call.Tile.String()+call.Meld.String() == c.call })
		if at < 0 {
			t.Fatalf("%s: no %s", c.link, c.call)
		}
		if got := r.CallProspect(calls[at]); calls[at].Verdict != c.verdict || c.prospect != "" && got != c.prospect {
			t.Errorf("%s, %s: %+v, %q", c.link, c.call, calls[at], got)
		}
	}
}

func TestACallThatKeepsTheWaitIsNotWorthMaking(t *testing.T) {
	for _, link := range []string{"hand=123m456p23789s55z&rules=hongkong", "hand=123m456p13789s55z", "hand=234m456p35678s55m&rules=mcr"} {
		outlook := withCalls(weighed(t, link)).Outlook()
		for _, c := range outlook.Calls {
			if c.Verdict == advice.Worthwhile || c.Verdict == advice.NoGain && c.Shanten == engine.Ready && c.Chance > outlook.Chance {
				t.Errorf("%s: %+v against %+v", link, c, outlook.Odds)
			}
		}
	}
}

func TestWinIsSaidOnlyOnceItIsKnown(t *testing.T) {
	for link, want := range map[string][2]string{
		"hand=188m3334556677p1s&rules=tianjin&indicator=4p": {"25 tiles help", "nothing scores"},
		"hand=255m4444p9s777z[789s]&rules=hongzhong":        {"help", "no chows allowed"},
		"hand=123m456p789s2355m1z":                          {"tiles win", "tiles win"},
		"hand=123m456p789s2399m1z&rules=riichi":             {"help", "tiles win"},
		"hand=2399m1z&rules=mcr":                            {"help", "help"},
	} {
		g, _ := game.ParseQuery(link).Game()
		r := New(g, text.English.Plain())
		d := r.Advice[0]
		if before, after := r.Prospect(d), r.Finish().Prospect(d); !strings.Contains(before, want[0]) || !strings.Contains(after, want[1]) {
			t.Errorf("%s: %q and then %q, want %q", link, before, after, want)
		}
	}
}

func TestALongerWayIsMentionedOnlyIfItWasSought(t *testing.T) {
	if got := weighed(t, "hand=123m24p4568s99s[789p]&rules=riichi&draws=1").Detour(); got != "No shortest way can win: no yaku." {
		t.Errorf("with one draw: %q", got)
	}
}

// nearWin deals a hand of the given size that is a tile or two from complete, with so many wildcards.
func nearWin(random *rand.Rand, preset engine.Preset, size, wildcards int) *Report {
	if outright := int(preset.Rules().WinningWildcards); outright > 0 {
		wildcards = min(wildcards, outright-1) // with more, every hand is complete
	}
	for {
		g := game.New(preset)
		deck := g.House.Deck.Tiles().Slice()
		pick := func() engine.Tile { return deck[random.IntN(len(deck))] }
		if g.AwaitsFlip() && g.Flip(pick()) != nil {
			continue
		}
		pair := pick()
		tiles, hand := []engine.Tile{pair, pair}, engine.Hand{}
		for len(tiles)+hand.Len() < g.Holding() {
			m, err := engine.NewMeld([]engine.MeldKind{engine.CalledRun, engine.CalledRun, engine.CalledTriplet}[random.IntN(3)], pick())
			if err == nil && random.IntN(5) == 0 {
				hand, _ = hand.WithMeld(m)
			} else if err == nil {
				tiles = append(tiles, m.Tiles()...)
			}
		}
		random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
		wild := g.Rules().Wild.Slice()
		for i := range min(len(tiles), wildcards+1+wildcards/2) {
			switch {
			case i >= wildcards:
				tiles[i] = pick()
			case len(wild) > 0 && i < engine.Copies:
				tiles[i] = wild[random.IntN(len(wild))]
			default:
				tiles[i] = engine.Joker
			}
		}
		for _, tile := range tiles[:len(tiles)-(g.Holding()+1-size)] {
			if more, err := hand.With(tile); err == nil {
				hand = more
			}
		}
		g.Hand, g.Seat = hand, 1
		if r := New(g, text.English.Plain()); hand.Len() == size && r.Answered() && r.Kind != Complete {
			return r
		}
	}
}

// legal counts the copies of a ready hand's waits that win at all, and those that win on a discard.
func legal(g game.Game) (all, thrown int) {
	r := New(g, text.Voice{}).Finish()
	for _, w := range r.Waits {
		worth, scored := r.Worth(w.Tile)
		if !scored || worth.Wins() {
			all += w.Left
		}
		if !scored || worth.Discard.Wins() {
			thrown += w.Left
		}
	}
	return all, thrown
}

func TestNoCountOfWinningTilesHasAnIllegalWait(t *testing.T) {
	claims := 0
	for _, preset := range engine.Presets() {
		random, size := rand.New(rand.NewPCG(1, uint64(preset))), preset.Rules().Size.Max()
		if preset == engine.Free {
			size = 14
		}
		for _, wildcards := range []int{0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5} {
			r := nearWin(random, preset, size, wildcards)
			for _, d := range r.Discards[:2] {
				for _, said := range []string{r.Prospect(d), r.Finish().Prospect(d)} {
					if !strings.Contains(said, " win") {
						continue
					}
					claims++
					if all, _ := legal(throwing(d).madeIn(r.Game)); !strings.HasPrefix(said, strconv.Itoa(all)+" ") {
						t.Errorf("%s less %v: %q, but %d win", r.Game.Link(), d.Tile, said, all)
					}
				}
			}
		}
	}
	if claims < 200 {
		t.Errorf("only %d counts were checked", claims)
	}
}

func TestACallThatIsWorthMakingLeavesABetterHand(t *testing.T) {
	worthwhile := 0
	for _, preset := range engine.Presets() {
		random := rand.New(rand.NewPCG(2, uint64(preset)))
		table := game.New(preset)
		for i := range 12 {
			r := withCalls(nearWin(random, preset, table.Holding(), i%4/3))
			passing := r.Outlook().Odds
			for _, c := range r.Outlook().Calls {
				if c.Verdict == advice.CostsTheWin && c.Chance > 0 {
					t.Errorf("%s: %+v costs a win that it can still make", r.Game.Link(), c)
				}
				if c.Verdict != advice.Worthwhile || !c.Known || passing.Chance == 0 {
					continue
				}
				worthwhile++
				likelier := c.Chance > passing.Chance && Percent(c.Chance) != Percent(passing.Chance) || c.Chance > passing.Chance+0.009
				if r.Outlook().Coached {
					// It is likelier by the estimate, or its row says why it is made all the same.
					_, caption := r.CallColumn(c)
					if c.Prospect == 0 || c.Prospect < r.Outlook().Prospect-0.01 && caption != "worth more" {
						t.Errorf("%s: %+v, %q, is no better than %v", r.Game.Link(), c, caption, r.Outlook().Prospect)
					}
				} else if !likelier && (c.Chance < passing.Chance-1e-6 || c.Value < 1.1*passing.Value) {
					t.Errorf("%s: %+v is no better than %+v", r.Game.Link(), c, passing)
				}
				_, before := legal(r.Game)
				if _, after := legal(calling(c).madeIn(r.Game)); before > 0 && after == 0 {
					t.Errorf("%s: %+v gives up the win on a discard", r.Game.Link(), c)
				}
			}
		}
	}
	if worthwhile < 50 {
		t.Errorf("only %d calls were checked", worthwhile)
	}
}
