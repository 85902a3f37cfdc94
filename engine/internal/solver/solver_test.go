package solver_test

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/solver"
)

func kinds(text string) solver.TileSet {
	return solver.TileSet(engine.SetOf(engine.MustParseHand(text).Concealed()...))
}

func TestADeckMayLackPartOfASuit(t *testing.T) {
	forms := engine.SetOf(engine.Standard, engine.ThirteenOrphans, engine.KnittedStraight)
	for _, c := range []struct {
		hand, absent string
		shanten      solver.Shanten
		improving    string
	}{
		{"19m19p19s1234566z", "2345678m", solver.Ready, "7z"},
		{"11119999m123p11z", "", 1, "2378m"},
		{"11119999m123p11z", "2345678m", 2, "123456789p123456789s1234567z"},
	} {
		var p solver.Position
		hand := solver.Hand(engine.MustParseHand(c.hand))
		*p.Rules() = solver.Rules{Forms: solver.Set[solver.Form](forms), Absent: kinds(c.absent)}
		p.Take(&hand)
		if shanten, improving := p.Improving(nil); shanten != c.shanten || improving != kinds(c.improving) {
			t.Errorf("%s without %s has shanten %d on %v", c.hand, c.absent, shanten, engine.TileSet(improving).Slice())
		}
	}
	room := engine.Set[engine.Form](solver.FormsWithRoom(^kinds("2345678m"), true, false))
	if room&forms != forms.Without(engine.KnittedStraight) {
		t.Errorf("without 2m to 8m there is room for %v", room.Slice())
	}
}

func TestTilesAfterTheJokerAreSetAside(t *testing.T) {
	hand := solver.Hand(engine.MustParseHand("11m*18f"))
	for extra := range solver.Tile(4) {
		hand.Add(solver.Joker + 1 + extra)
	}
	var p solver.Position
	p.Take(&hand)
	if back := p.Hand(); back != hand || back.Len() != 3 || engine.TileSet(back.Aside()).Len() != 6 {
		t.Errorf("the hand came back as %+v", back)
	}
}
