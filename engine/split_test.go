package engine_test

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/solver"
	"pgregory.net/rapid"
)

func targetOf(s *engine.Split) target {
	g := target{form: s.Form()}
	for i := range s.Len() {
		switch part := s.Part(i); {
		case part.Kind == engine.Run:
			g.addRun(part.Faces())
		case part.Kind == engine.Triplet:
			g.triplets[part.First]++
		case part.Kind == engine.Single:
			g.singles[part.First]++
		case g.form == engine.ThirteenOrphans:
			g.singles[part.First] += 2
		default:
			g.pairs[part.First]++
		}
	}
	return g
}

func forCompleteDeals(t *testing.T, check func(*rapid.T, deal, *engine.Analysis)) {
	t.Parallel()
	for name, build := range map[string]func(dealer) deal{"near a win": dealer.nearWin, "many wildcards": dealer.wildWin, "few copies": dealer.tightWin, "local shapes": dealer.localWin} {
		t.Run(name, func(t *testing.T) {
			forAnalyses(t, build, func(t *rapid.T, d deal, a *engine.Analysis) {
				if a.Shanten == engine.Complete {
					check(t, d, a)
					return
				}
				for range a.Position.Splits() {
					t.Fatal("a hand that is not complete has a split")
				}
			})
		})
	}
}

func TestSplitsMatchTwin(t *testing.T) {
	forCompleteDeals(t, func(t *rapid.T, d deal, a *engine.Analysis) {
		w, want, got := newTwin(d.hand, d.rules), map[target]bool{}, map[target]bool{}
		for _, s := range w.shapes() {
			if !w.eachTarget(s, censusSteps/10, func(g *target) { want[*g] = true }) {
				return
			}
		}
		if _, wildcards, _ := w.concealed(); w.winsOutright(wildcards) {
			want[target{form: engine.Wildcards}] = true
		}
		splits := 0
		for s := range a.Position.Splits() {
			got[targetOf(&s)] = true
			splits++
		}
		if splits != len(want) || !maps.Equal(got, want) {
			t.Fatalf("%d splits, %d different; the twin has %d", splits, len(got), len(want))
		}
		for notable := range (*solver.Position)(&a.Position).NotableSplits {
			s := engine.Split(notable)
			if !want[targetOf(&s)] {
				t.Fatalf("%v is no reading", a.Position.Reading(s))
			}
		}
	})
}

// Few dealt hands are of the rarer forms and without wildcards too.
func TestPlainSplitsAreTheReadingsOfAWin(t *testing.T) {
	for _, preset := range engine.Presets() {
		for _, hand := range []string{
			"111222333444m55m", "11223344556677m", "11112222333344s", "1111m2233p445577s", "19m19p19s12344567z",
			"147m258p369s12345z", "14m258p36s1234567z", "147m258p369s11z[123m]", "123447m25558p369s", "22m", "22255588m222555p",
			"11122233344455z", "159m148p269s12345z", "1199m1199p1199s11223z",
		} {
			a, err := engine.Analyze(engine.MustParseHand(hand), preset.Rules())
			if err != nil {
				continue // honours, where the deck has none
			}
			var got []engine.Reading
			for s := range a.Position.Splits() {
				got = append(got, a.Position.Reading(s))
			}
			for _, want := range a.Win.Readings {
				if !slices.ContainsFunc(got, func(r engine.Reading) bool { return reflect.DeepEqual(r, want) }) {
					t.Errorf("%s under %v lacks %v", hand, preset, want)
				}
			}
			if len(got) != len(a.Win.Readings) && !a.Win.MoreReadings {
				t.Errorf("%s under %v has %d splits, want %d", hand, preset, len(got), len(a.Win.Readings))
			}
		}
	}
}

func TestSplitsAreNotCut(t *testing.T) {
	splits := 0
	for range positionOf(t, engine.MustParseHand("234m234p678s55z***"), engine.MCR.Rules()).Splits() {
		splits++
	}
	if splits != 106 {
		t.Errorf("%d splits, want 106", splits)
	}
}

func TestFaceWaitsAreTheWaitsOfTheFaces(t *testing.T) {
	forCompleteDeals(t, func(t *rapid.T, d deal, a *engine.Analysis) {
		if d.rules.WhiteFace() != engine.White {
			return // declared sets would change their faces with the rules
		}
		d.rules.Wild, d.rules.WinningWildcards = 0, 0
		for s := range a.Position.Splits() {
			g, faces := targetOf(&s), d.hand
			for _, tile := range d.hand.Concealed() {
				faces = faces.Without(tile)
			}
			for face, copies := range g.copies() {
				for range copies {
					faces, _ = faces.With(engine.Tile(face))
				}
			}
			if faces.Len() != d.hand.Len() {
				return // a fifth copy, or no faces
			}
			for face := range engine.SetOf(faces.Concealed()...).All() {
				before, err := engine.Analyze(faces.Without(face), d.rules)
				if err != nil {
					t.Fatal(err)
				}
				got := engine.TileSet((*solver.Position)(&a.Position).FaceWaits((*solver.Split)(&s), solver.Tile(face)))
				if want := before.Improving | before.DeadWaits; got != want {
					t.Fatalf("%v less %v waits on %s, want %s", faces, face, format(got), format(want))
				}
			}
			break
		}
	})
}
