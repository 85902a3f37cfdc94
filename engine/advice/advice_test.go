package advice_test

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
)

func discardOf(t *testing.T, a advice.Advice, tile string) advice.Discard {
	t.Helper()
	at := slices.IndexFunc(a.Discards, func(d advice.Discard) bool { return d.Tile.String() == tile })
	if at < 0 {
		t.Fatalf("%s is not among %+v", tile, a.Discards)
	}
	return a.Discards[at]
}

func TestOneDrawIsTheShareOfWinningTiles(t *testing.T) {
	s := situation(engine.Family, "123m456p789s23s55z", 1)
	s.Seen = tiles("114s9m")
	if a := advise(t, s); !a.Exact || math.Abs(a.Chance-5.0/119) > 1e-8 {
		t.Errorf("%+v", a)
	}
	s.Draws = 0
	if a := advise(t, s); !a.Known || a.Chance != 0 || a.Further || a.Why != "" {
		t.Errorf("with no draws: %+v", a)
	}
}

func TestAdviceSteersTowardALegalWin(t *testing.T) {
	// Throwing 2s keeps the wider wait, but only 123m 234s 345p has the fan.
	s := situation(engine.MCR, "123m345p24599s[999p]", 12)
	a := advise(t, s)
	if wide := discardOf(t, a, "2s"); a.Discards[0].Tile.String() != "5s" || a.Chance == 0 || a.Further || a.Why != "" ||
		wide.Left <= a.Discards[0].Left || wide.Chance != 0 || wide.Why != score.BelowMinimum {
		t.Errorf("%+v", a)
	}
}

func TestLookingFurther(t *testing.T) {
	// Only a new pair, two steps off, gives this hand a yaku.
	s := situation(engine.Riichi, "234m456p67s99s[345s]", 12)
	if a := advise(t, s); a.Why != score.NoYaku || !a.Further || a.Chance != 0 {
		t.Errorf("two steps away: %+v", a)
	}
	s = situation(engine.Riichi, "123m456p67s88s[345s]", 12)
	if a := advise(t, s); a.Why != score.NoYaku || !a.Further || a.Chance == 0 {
		t.Errorf("4m would do: %+v", a)
	}
	s = situation(engine.Riichi, "123m456p67s88s[345s]1z", 12)
	a := advise(t, s)
	if back := discardOf(t, a, "1m"); back.Shanten != 1 || !back.Further || back.Chance == 0 || back.Why != score.NoYaku {
		t.Errorf("throwing 1m: %+v", back)
	}
	s = situation(engine.Family, "123m456p789s13s55z", 12)
	s.Seen = tiles("2222s")
	if a := advise(t, s); a.Why != "" || !a.Further || a.Chance == 0 {
		t.Errorf("a dead wait: %+v", a)
	}
	if a := advise(t, situation(engine.Wuhan, "123m456p78922s33z", 12)); a.Why != score.NeedsCall || a.Further {
		t.Errorf("no draw makes a call: %+v", a)
	}
}

func TestBackwardDiscardsOnRequest(t *testing.T) {
	s := situation(engine.Family, "123m456p789s23s551z", 12)
	if d := discardOf(t, advise(t, s), "1m"); d.Known {
		t.Errorf("%+v", d)
	}
	s.Backward = true
	if d := discardOf(t, advise(t, s), "1m"); !d.Known || d.Chance == 0 || d.Further {
		t.Errorf("%+v", d)
	}
}

func TestRanking(t *testing.T) {
	s := situation(engine.Sichuan, "123456789m24s159p", 10)
	s.Rules.Void, s.Backward = engine.Dots, true
	for i, d := range advise(t, s).Discards {
		if (d.Tile.Suit() == engine.Dots) != (i < 3) {
			t.Errorf("%v comes at %d", d.Tile, i)
		}
	}
	// Mirrored suits sum in another order, and must still tie.
	a := advise(t, situation(engine.Family, "12458m12458p1199s", 15))
	if m, p := discardOf(t, a, "8m"), discardOf(t, a, "8p"); m.Chance != p.Chance || m.Chance == 0 || a.Discards[0].Tile.Suit() == engine.Dots {
		t.Errorf("%+v", a.Discards)
	}
	// At equal chances, the dora stays.
	s = situation(engine.Riichi, "123m456p234789s34z", 10)
	s.Values, s.Seen = true, tiles("2z")
	s.Facts.Dora[engine.South] = 1
	if a := advise(t, s); a.Discards[0].Tile != engine.North || a.Discards[0].Chance != a.Discards[1].Chance {
		t.Errorf("%+v", a.Discards[:2])
	}
}

func TestFactsOfTheMomentDoNotLast(t *testing.T) {
	for _, preset := range []engine.Preset{engine.MCR, engine.Riichi, engine.Hangzhou, engine.Sichuan} {
		s := situation(preset, "123567m2345699p9m", 8)
		s.Values = true
		want := advise(t, s)
		f := &s.Facts
		f.LastTile, f.AfterKong, f.RobbedKong, f.FirstTurn, f.LastCopy, f.Ippatsu = true, true, true, true, true, true
		f.From, f.Floats, f.Ura[0] = engine.SetOf(score.West), 2, 1
		if got := advise(t, s); !reflect.DeepEqual(got, want) || got.Chance == 0 {
			t.Errorf("%v: got %+v, want %+v", preset, got.Odds, want.Odds)
		}
	}
}

func TestARedFiveThatIsThrownIsGone(t *testing.T) {
	s := situation(engine.Riichi, "345m456p789s22551z", 12)
	s.Values, s.Backward = true, true
	plain := advise(t, s)
	s.Facts.Red[0] = 1
	red := advise(t, s)
	if discardOf(t, red, "5m").Value != discardOf(t, plain, "5m").Value || red.Value <= plain.Value {
		t.Errorf("red %+v, plain %+v", red, plain)
	}
}

func TestRiichiFixesTheHand(t *testing.T) {
	s := situation(engine.Riichi, "123m456p789s134s55z", 10)
	s.Backward, s.Facts.Riichi, s.Facts.Win = true, true, tiles("4s")[0]
	if a := advise(t, s); a.Discards[0].Tile != s.Facts.Win || discardOf(t, a, "1m").Known {
		t.Errorf("%+v", a.Discards)
	}
	s.Hand, s.Seen, s.Calls, s.Chows = s.Hand.Without(s.Facts.Win), tiles("2222s"), true, true
	if a := advise(t, s); a.Further || a.Chance != 0 || a.Calls != nil {
		t.Errorf("%+v", a)
	}
}

func TestPastTheLimitsThereAreNoOdds(t *testing.T) {
	for _, s := range []advice.Situation{
		situation(engine.Family, "147m258p369s11234z", 12),
		situation(engine.Taiwan, "147m258p369s123z*****", 12), // at shanten 3
	} {
		s.Values = true
		a := advise(t, s)
		p, _ := engine.NewPosition(s.Hand, s.Rules)
		for _, d := range p.Discards() {
			listed := func(got advice.Discard) bool { return got.Discard == d && got.Odds == advice.Odds{} }
			if a.Exact || a.Known || !slices.ContainsFunc(a.Discards, listed) {
				t.Fatalf("%v: %+v", s.Hand, a)
			}
		}
	}
}

func TestWorkWaitsForItsStep(t *testing.T) {
	s := situation(engine.MCR, "13m456p278s99s122z", 12)
	s.Calls, s.Chows = true, true
	w, err := advice.Begin(s)
	if err != nil {
		t.Fatal(err)
	}
	if early := w.Advice(); !reflect.DeepEqual(early, advice.Advice{}) {
		t.Errorf("before any step: %+v", early)
	}
	want := advise(t, s)
	for range 2 {
		if !w.Step() || want.Calls == nil || !reflect.DeepEqual(w.Advice(), want) {
			t.Errorf("got %+v, want %+v", w.Advice(), want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, draws := range []int{-1, advice.MaxDraws + 1} {
		if _, err := advice.Advise(situation(engine.Family, "1m", draws)); !errors.Is(err, advice.ErrDraws) {
			t.Error(draws, err)
		}
	}
	if _, err := advice.Advise(situation(engine.Sichuan, "1z", 5)); !errors.As(err, new(*engine.Error)) {
		t.Error(err)
	}
	s := situation(engine.Riichi, "234m456p67s99s[345s]", 5)
	s.Facts.Riichi = true
	if _, err := advice.Advise(s); !errors.As(err, new(*score.FactError)) {
		t.Error(err)
	}
	if a := advise(t, situation(engine.Family, "123m", 5)); !reflect.DeepEqual(a, advice.Advice{}) {
		t.Errorf("%+v", a)
	}
}
