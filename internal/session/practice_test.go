package session

import (
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/practice"
	"github.com/tingpai/tingpai/internal/session/drill"
)

func (b *tab) solve() *tab {
	for _, t := range b.Practice().Round.Answer.Slice() {
		b.Do(Guess{Tile: t})
	}
	return b.do(CheckGuess{})
}

func (b *tab) tallies(right, played int) *tab {
	b.t.Helper()
	if got := b.Practice().Track(); got.Right != right || got.Played != played {
		b.t.Errorf("%d of %d are right, want %d of %d", got.Right, got.Played, right, played)
	}
	return b
}

func (b *tab) showing(sheet Sheet) *tab {
	b.t.Helper()
	if got := b.Showing(); got != sheet {
		b.t.Errorf("the sheet is %d, want %d", got, sheet)
	}
	return b
}

func TestPracticeWritesOnlyItsOwnKey(t *testing.T) {
	b := playing(t, "123m55p&rules=wuhan&indicator=3s&pair-258=0")
	own, past := b.own.Game, b.own.Steps()
	b.store.unchangedBy(t, func() {
		b.do(Practise{}).solve().do(NextPuzzle{}, Practise{practice.Discard}, SetLevel{5}).solve().tallies(1, 1)
		if g := b.Practice().Round.Game; g.Preset != engine.Wuhan || g.House.Pair258 || g.Hand.Len() != 14 {
			t.Errorf("dealt %s", g.Link())
		}
		b.do(Cancel{}).showing(NoSheet).store.Remove(drill.Key)
	})
	if b.own.Game != own || b.own.Steps() != past || b.Fragment() != own.Link() {
		t.Errorf("the game is now %s", b.Fragment())
	}
}

func TestARoundSurvivesReloadsAndCountsOnce(t *testing.T) {
	b := newMemory().open(t, "").do(Practise{}, CheckGuess{}, NextPuzzle{}).tallies(0, 0)
	first := b.Practice().Round.Answer.Slice()[0]
	before := b.do(Guess{Tile: first}).Practice().Round
	if after := b.reload().showing(SheetPractice).Practice().Round; after.Game != before.Game || after.Picks != before.Picks {
		t.Fatalf("%s came back as %s", before.Link(), after.Link())
	}
	b.do(Guess{Tile: first}).solve().do(CheckGuess{}).tallies(1, 1).reload().do(CheckGuess{GivesUp: true}).tallies(1, 1)
	if r := b.Practice().Round; !r.Checked || !r.Right() {
		t.Error("the answer was lost")
	}
}

func TestAnUnansweredPuzzleWaitsUnlessTheRulesChange(t *testing.T) {
	b := newMemory().open(t, "").do(Practise{})
	if puzzle := b.puzzle(); b.do(Open{}, Practise{}).puzzle() != puzzle {
		t.Error("it was dealt again")
	}
	if g := b.do(Open{}, Choose{engine.Riichi}, Practise{}).puzzle().Game; g.Preset != engine.Riichi {
		t.Errorf("dealt %s", g.Link())
	}
}

func TestAMissComesBack(t *testing.T) {
	b := newMemory().open(t, "").do(Practise{}, CheckGuess{GivesUp: true}, NextPuzzle{}).tallies(0, 1)
	if !b.reload().Practice().Again {
		t.Errorf("%s brings nothing back", b.Fragment())
	}
}

func TestTwoTabsAddUpTheirProgress(t *testing.T) {
	m := newMemory()
	one, two := m.open(t, "").do(Practise{}), m.open(t, "").do(Practise{})
	one.solve()
	two.solve().tallies(2, 2)
	one.do(Sync{}).tallies(2, 2)
}

func TestProgressThatCannotBeSaved(t *testing.T) {
	newer, refusing, damaged := newMemory(), newMemory(), newMemory()
	newer.items[drill.Key], refusing.refuses, damaged.items[drill.Key] = "v=3&waits=9.9.9", true, "%\x00waits"
	for m, want := range map[*memory]drill.Trouble{newer: drill.NewerFormat, refusing: drill.Refused, damaged: drill.Saving} {
		b := m.open(t, "").do(Practise{}).solve().do(Sync{}, NextPuzzle{}).reload().solve().tallies(2, 2)
		if got := b.Practice().Trouble; got != want {
			t.Errorf("the trouble is %d, want %d", got, want)
		}
	}
	if got := newer.items[drill.Key]; got != "v=3&waits=9.9.9" {
		t.Errorf("a newer record became %s", got)
	}
}

func TestAFriendsPuzzle(t *testing.T) {
	sent := playing(t, "1m&rules=tianjin").do(Practise{}, SetLevel{practice.TopLevel}).solve()
	link := sent.SharedFragment()
	if !strings.HasPrefix(link, "puzzle=") || sent.do(Open{SheetLink}).SharedFragment() != link {
		t.Fatalf("the link is %s, then %s", link, sent.SharedFragment())
	}
	sent.do(Cancel{}).showing(SheetPractice)

	m := playing(t, "123m&rules=riichi").store
	m.unchangedBy(t, func() {
		b := m.open(t, "#"+link).reload().showing(SheetPractice).shows("123m&rules=riichi")
		if r := b.Practice().Round; r.Checked || r.Picks != 0 || r.Answer != sent.puzzle().Answer || b.Guest() {
			t.Errorf("it opened as %s", b.Tab())
		}
		if b.solve().tallies(0, 0).do(NextPuzzle{}).puzzle().Game.Preset != engine.Riichi {
			t.Errorf("the next is %s", b.Fragment())
		}
		b.do(Open{}).reload().showing(NoSheet)
		for link, message := range map[string]string{"159m1p": "needs a ready hand", "12x": "is not a tile", "2345m&rules=x": "rules cannot be"} {
			m.open(t, "#puzzle="+link).showing(NoSheet).says("puzzle cannot be opened").says(message).shows("123m&rules=riichi")
		}
	})
}

func TestABookmarkGoesOnWithThePlayersOwnPractice(t *testing.T) {
	b := playing(t, "1m&rules=riichi").do(Practise{practice.Discard}, SetLevel{3})
	later := b.store.open(t, "#"+b.Fragment()).showing(SheetPractice)
	p := later.Practice()
	if p.Sent || p.Drill != practice.Discard || p.Level != 3 || p.Round.Game.Preset != engine.Riichi {
		t.Errorf("it opened as %s", later.Tab())
	}
	later.reload().solve().tallies(1, 1).do(Open{}).showing(NoSheet).shows("1m&rules=riichi")
}

func TestABackupCarriesProgressToABrowserWithNone(t *testing.T) {
	old := playing(t, "1m").do(Practise{}, SetLevel{4})
	fresh := playing(t, "1m").do(Import{File: old.Backup()})
	used := playing(t, "1m").do(Practise{}, SetLevel{2}, Import{File: old.Backup()})
	if got, kept := fresh.reload().do(Practise{}).Practice().Level, used.Practice().Track().Level(); got != 4 || kept != 2 {
		t.Errorf("the levels are %d and %d, want 4 and 2", got, kept)
	}
}

func TestEachDrillKeepsItsPuzzle(t *testing.T) {
	b := playing(t, "1m").do(Practise{})
	before := b.do(Guess{Tile: b.Practice().Round.Choices().Slice()[0]}).Practice().Round
	other := b.do(Practise{practice.Discard}).Practice().Round
	if back := b.do(Practise{}).Practice().Round; back != before || other.Puzzle == before.Puzzle || before.Picks == 0 {
		t.Errorf("the round went from %v to %v", before, back)
	}
}
