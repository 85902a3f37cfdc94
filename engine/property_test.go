package engine_test

import (
	"flag"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"pgregory.net/rapid"
)

// TestMain fixes rapid's seed, so that every run asks the same questions
// unless -rapid.seed says otherwise.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true", "rapid.shrinktime": "0s", "rapid.checks": strconv.Itoa(propertyChecks)} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// forAnalyses checks a property on dealt hands. One that the engine refuses
// must have no target.
func forAnalyses(t *testing.T, build func(dealer) deal, check func(*rapid.T, deal, *engine.Analysis)) {
	t.Helper()
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		d := deals(build).Draw(t, "deal")
		a, err := engine.Analyze(d.hand, d.rules, d.seen...)
		if hopeless := newTwin(d.hand, d.rules).mostKept(counts{}) < 0; hopeless != (err != nil) {
			t.Fatalf("error %v, and the twin finds no target: %v", err, hopeless)
		}
		if err == nil {
			check(t, d, a)
		}
	})
}

func TestAnalysisMatchesTwin(t *testing.T) {
	check := func(t *rapid.T, d deal, a *engine.Analysis) {
		w := newTwin(d.hand, d.rules)
		shanten, improving := w.improving()
		if a.Shanten != shanten || a.Improving != improving {
			t.Fatalf("shanten %d on %s, want %d on %s", a.Shanten, format(a.Improving), shanten, format(improving))
		}
		if a.Position.Stage() == engine.Drawn {
			if want := w.discards(d.seen); !slices.Equal(a.Position.Discards(), want) {
				t.Fatalf("discards %v, want %v", a.Position.Discards(), want)
			}
			return
		}
		if want := w.deadWaits(); a.DeadWaits != want {
			t.Fatalf("dead waits %s, want %s", format(a.DeadWaits), format(want))
		}
		var waits engine.TileSet
		for _, wait := range a.Waits {
			waits = waits.With(wait.Tile)
			if want := w.left(1<<wait.Tile, d.seen); wait.Left != want {
				t.Fatalf("%d of %v left, want %d", wait.Left, wait.Tile, want)
			}
			won := w
			won.hand, _ = d.hand.With(wait.Tile)
			checkWin(t, won, &wait.Win, censusSteps/100)
		}
		if shanten != engine.Ready {
			improving = 0
		}
		left := w.left(improving, d.seen)
		if anyTile := left > 0 && left == w.left(d.rules.Deck.Tiles(), d.seen); waits != improving || a.AnyTile != anyTile {
			t.Fatalf("waits %s and any tile %v, want %s and %v", format(waits), a.AnyTile, format(improving), anyTile)
		}
	}
	t.Parallel()
	t.Run("near a win", func(t *testing.T) { forAnalyses(t, dealer.nearWin, check) })
	t.Run("mostly declared", func(t *testing.T) { forAnalyses(t, dealer.mostlyDeclared, check) })
	t.Run("local shapes", func(t *testing.T) { forAnalyses(t, dealer.localShape, check) })
}

func TestWinsMatchTwin(t *testing.T) {
	check := func(t *rapid.T, d deal, a *engine.Analysis) {
		w := newTwin(d.hand, d.rules)
		if want := w.shanten(); a.Shanten != want {
			t.Fatalf("shanten %d, want %d", a.Shanten, want)
		}
		if a.Shanten == engine.Complete {
			checkWin(t, w, &a.Win, censusSteps)
		}
	}
	t.Parallel()
	t.Run("many wildcards", func(t *testing.T) { forAnalyses(t, dealer.wildWin, check) })
	t.Run("few copies", func(t *testing.T) { forAnalyses(t, dealer.tightWin, check) })
	t.Run("local shapes", func(t *testing.T) { forAnalyses(t, dealer.localWin, check) })
}

// checkWin holds a win against the twin's census of its readings.
func checkWin(t rapid.TB, w twin, win *engine.Win, steps int) {
	shown := census{some: map[target]bool{}}
	for _, reading := range win.Readings {
		g := checkReading(t, w, reading)
		if shown.some[g] {
			t.Fatalf("%v: %v is listed twice", w.hand, reading)
		}
		shown.some[g] = true
		shown.forms, shown.patterns = shown.forms.With(reading.Form), shown.patterns|reading.Patterns
		shown.hard, shown.sevenStars = shown.hard || reading.Hard, shown.sevenStars || reading.SevenStars()
	}
	if shown.forms == 0 || shown.forms != win.Forms || shown.patterns != win.Patterns {
		t.Fatalf("%v: claims %s and %s, shows %s and %s", w.hand, ids(win.Forms), ids(win.Patterns), ids(shown.forms), ids(shown.patterns))
	}

	// What is shown is legal, so it remains to see that nothing is missing.
	all := w.census(steps)
	if _, wildcards, _ := w.concealed(); w.winsOutright(wildcards) {
		all.forms, all.some[target{form: engine.Wildcards}] = all.forms.With(engine.Wildcards), true
	}
	if all.forms&^shown.forms != 0 || all.patterns&^shown.patterns != 0 || all.hard && !shown.hard || all.sevenStars && !shown.sevenStars {
		t.Fatalf("%v: misses forms %q, patterns %q, hard %v or seven stars %v", w.hand, ids(all.forms&^shown.forms),
			ids(all.patterns&^shown.patterns), all.hard && !shown.hard, all.sevenStars && !shown.sevenStars)
	}
	listed, cut := len(win.Readings), len(all.some) > len(win.Readings)
	if listed > engine.MaxReadings || win.MoreReadings && listed < engine.MaxReadings ||
		cut && !win.MoreReadings || all.exhaustive && (cut != win.MoreReadings || len(all.some) < listed) {
		t.Fatalf("%v: lists %d readings and more: %v; the twin has %d", w.hand, listed, win.MoreReadings, len(all.some))
	}
}

// checkReading makes sure that a reading is a legal grouping of exactly the
// tiles held, rightly labelled, and returns its target.
func checkReading(t rapid.TB, w twin, r engine.Reading) target {
	g, melds, atHome := target{form: r.Form}, w.hand.Melds(), true
	var used []engine.Tile
	for _, group := range r.Groups {
		var held []engine.Tile
		first := group.Pieces[0].Face
		var faces engine.TileSet
		for _, piece := range group.Pieces {
			faces = faces.With(piece.Face)
		}
		isRun := slices.Contains(honourRuns[:], faces) || startsRun(first) && faces == 7<<first
		if isRun != (group.Kind == engine.Run) {
			t.Fatalf("%v: a %v of %s in %v", w.hand, group.Kind, format(faces), r)
		}
		for i, piece := range group.Pieces {
			held = append(held, piece.Tile)
			wild, face := !group.Declared && w.isWild(piece.Tile), first
			if group.Kind == engine.Run {
				face = faces.Slice()[i]
			}
			if piece.Wild != wild || piece.Face != face || !wild && face != w.declaredFace(piece.Tile, group.Declared && isRun) && r.Form != engine.Wildcards {
				t.Fatalf("%v: bad piece %v in %v", w.hand, piece, r)
			}
			atHome = atHome && (!wild || piece.Face == piece.Tile)
		}
		if len(held) != [...]int{engine.Single: 1, engine.Pair: 2, engine.Run: 3, engine.Triplet: 3, engine.Kong: 4}[group.Kind] {
			t.Fatalf("%v: a %v of %d tiles in %v", w.hand, group.Kind, len(held), r)
		}
		if group.Declared {
			if len(melds) == 0 || !slices.Equal(held, melds[0].Tiles()) {
				t.Fatalf("%v: wrong declared set in %v", w.hand, r)
			}
			melds = melds[1:]
			continue
		}
		used = append(used, held...)
		switch {
		case r.Form == engine.Wildcards:
		case group.Kind == engine.Single, r.Form == engine.ThirteenOrphans:
			g.singles[first] += uint8(len(held))
		case group.Kind == engine.Pair:
			g.pairs[first]++
		case group.Kind == engine.Run:
			g.addRun(faces)
		default:
			g.triplets[first]++
		}
	}
	if slices.Sort(used); !slices.Equal(used, w.hand.Concealed()) || len(melds) > 0 {
		t.Fatalf("%v: other tiles in %v", w.hand, r)
	}
	if r.Form == engine.Wildcards {
		if _, wildcards, _ := w.concealed(); !w.winsOutright(wildcards) || r.Patterns != 0 {
			t.Fatalf("%v: no outright win as %v", w.hand, r)
		}
		return g
	}
	j := w.judge()
	if !w.allows(&g) || r.Patterns != j.patterns(&g) || r.Hard != j.hard(&g) || r.Hard && !atHome || r.SevenStars() != g.sevenStars() {
		t.Fatalf("%v: %v is allowed: %v, has patterns %q, is hard: %v", w.hand, r, w.allows(&g), ids(j.patterns(&g)), j.hard(&g))
	}
	return g
}

// without returns the rules less those that an obstacle names.
func without(r engine.Rules, restrictions engine.Set[engine.Restriction], formsOff engine.Set[engine.Form]) engine.Rules {
	r.Forms |= formsOff
	for restriction := range restrictions.All() {
		switch restriction {
		case engine.ByPair258:
			r.Pair258 = false
		case engine.ByTwoSuits:
			r.TwoSuits = false
		case engine.ByVoid:
			r.Void = engine.NoSuit
		case engine.ByFifthCopy:
			r.FifthCopy = true
		case engine.ByDistinctPairs:
			r.DistinctPairs = false
		case engine.ByBarred:
			r.Barred = 0
		}
	}
	return r
}

// Positions answer for the relaxed rules, since they are held against the twin above.
func TestObstaclesAreTrueAndLeast(t *testing.T) {
	forAnalyses(t, dealer.nearWin, func(t *rapid.T, d deal, a *engine.Analysis) {
		gain := func(o engine.Obstacle) (engine.Obstacle, bool) {
			p, err := engine.NewPosition(d.hand, without(d.rules, o.Restrictions, o.FormsOff))
			if err != nil {
				t.Fatal(err)
			}
			if o.Shanten, o.Waits = p.Improving(); a.Shanten == engine.Ready {
				o.Waits &^= a.Improving
			}
			return o, o.Shanten <= engine.Ready && (o.Shanten < a.Shanten || o.Waits != 0)
		}
		var singles, enough []engine.Obstacle
		for restriction := range engine.ByBarred + 1 {
			singles = append(singles, engine.Obstacle{Restrictions: 1 << restriction})
		}
		for form := range engine.SwitchableForms().All() {
			if form < engine.AnyHonours || d.rules.LocalForms.Has(form) {
				singles = append(singles, engine.Obstacle{FormsOff: 1 << form})
			}
		}
		var all engine.Obstacle
		for _, single := range singles {
			all.Restrictions, all.FormsOff = all.Restrictions|single.Restrictions, all.FormsOff|single.FormsOff
			if o, blocks := gain(single); blocks {
				enough = append(enough, o)
			}
		}
		if _, blocks := gain(all); enough != nil || !blocks {
			if !slices.Equal(a.Obstacles, enough) {
				t.Fatalf("obstacles %v, want %v", a.Obstacles, enough)
			}
			return
		}
		if len(a.Obstacles) != 1 {
			t.Fatalf("obstacles %v, want one that names several rules", a.Obstacles)
		}
		joint := a.Obstacles[0]
		if o, blocks := gain(joint); !blocks || o != joint {
			t.Fatalf("obstacle %v, but relaxing it gives %v", joint, o)
		}
		for _, single := range singles {
			fewer := joint
			fewer.Restrictions, fewer.FormsOff = joint.Restrictions&^single.Restrictions, joint.FormsOff&^single.FormsOff
			if _, blocks := gain(fewer); blocks && fewer != joint {
				t.Fatalf("obstacle %v, but %v is enough", joint, fewer)
			}
		}
	})
}

func positionOf(t rapid.TB, hand engine.Hand, rules engine.Rules) *engine.Position {
	p, err := engine.NewPosition(hand, rules)
	if err != nil {
		t.Fatalf("%v: %v", hand, err)
	}
	return &p
}

func TestPositionAgreesWithAnalysis(t *testing.T) {
	forAnalyses(t, dealer.nearWin, func(t *rapid.T, d deal, a *engine.Analysis) {
		fast := &a.Position
		for _, p := range []*engine.Position{fast, engine.WithoutTable(fast)} {
			shanten, improving := p.Improving()
			if shanten != a.Shanten || p.Shanten() != shanten || improving != a.Improving || p.Complete() != (shanten == engine.Complete) {
				t.Fatalf("%v: shanten %d and %d on %s, complete: %v; want %d on %s",
					d.hand, p.Shanten(), shanten, format(improving), p.Complete(), a.Shanten, format(a.Improving))
			}
			if shanten != engine.Complete && !slices.Equal(p.Discards(), a.Discards) {
				t.Fatalf("discards %v, want %v", p.Discards(), a.Discards)
			}
		}
	})
}

func TestDrawImprovesByAtMostOne(t *testing.T) {
	forAnalyses(t, dealer.nearWin, func(t *rapid.T, d deal, a *engine.Analysis) {
		if a.Position.Stage() != engine.Waiting || d.rules.WinningWildcards > 0 {
			return // an outright win can come from any distance
		}
		for drawn := range d.rules.Deck.Tiles().All() {
			if hand, err := d.hand.With(drawn); err == nil {
				if gain := a.Shanten - positionOf(t, hand, d.rules).Shanten(); gain < 0 || gain > 1 {
					t.Fatalf("drawing %v lowers the shanten by %d", drawn, gain)
				}
			}
		}
	})
}

// No target keeps a void tile, so throwing one first never costs a step, and the
// list is still in order of shanten.
func TestVoidTilesGoFirstAtNoCost(t *testing.T) {
	forAnalyses(t, dealer.voidDraw, func(t *rapid.T, d deal, a *engine.Analysis) {
		w, discards := newTwin(d.hand, d.rules), a.Position.Discards()
		for i := 1; i < len(discards); i++ {
			before, after := discards[i-1], discards[i]
			if w.isUseless(after.Tile) && !w.isUseless(before.Tile) || after.Shanten < before.Shanten {
				t.Fatalf("%v ranks before %v", before, after)
			}
			if !w.isUseless(before.Tile) && after.Shanten == before.Shanten && after.Left > before.Left {
				t.Fatalf("%v is no void tile, yet ranks before %v", before, after)
			}
		}
	})
}

func TestJokerNeverHurts(t *testing.T) {
	forAnalyses(t, dealer.nearWin, func(t *rapid.T, d deal, a *engine.Analysis) {
		for _, given := range d.hand.Concealed() {
			hand, _ := d.hand.Without(given).With(engine.Joker)
			if shanten := positionOf(t, hand, d.rules).Shanten(); shanten > a.Shanten {
				t.Fatalf("a joker for %v raises the shanten from %d to %d", given, a.Shanten, shanten)
			}
		}
	})
}

func TestPrintThenParse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hand := deals(dealer.nearWin).Draw(t, "deal").hand
		for _, flower := range rapid.SliceOf(rapid.SampledFrom(engine.Flowers.Tiles().Slice())).Draw(t, "flowers") {
			hand, _ = hand.With(flower)
		}
		if again, err := engine.ParseHand(hand.String()); again != hand || err != nil {
			t.Fatalf("%v reads back as %v, %v", hand, again, err)
		}
	})
}
