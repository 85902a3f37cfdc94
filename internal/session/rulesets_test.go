package session

import (
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

func (b *tab) saved(want string) *tab {
	b.t.Helper()
	var names []string
	for _, table := range b.store.open(b.t, "").RuleSets() {
		names = append(names, table.Name)
	}
	if got := strings.Join(names, "|"); got != want {
		b.t.Errorf("the saved rule sets are %q, want %q", got, want)
	}
	return b
}

func TestBadValuesChangeNothing(t *testing.T) {
	const plain = "1m&rules=hongkong"
	b := playing(t, plain)
	b.do(SetValue{"full-flush", "-1"}).says("whole number").do(SetValue{"full-flush", "7.5"}).says("whole number").
		do(SetValue{"pinfu", "2"}).says("no item").do(SetOption{game.KeyCap, "ten"}).says("Cap cannot be").
		do(SetOption{game.KeyCap, "2"}).says("above the cap").shows(plain)
	b.do(SetValue{"full-flush", " ６ "}, SetOption{game.KeyMinimum, "0"}, SetOption{game.KeyCap, "2"}).reload().
		shows(plain+"&cap=2&minimum=0&values=full-flush%3A6").do(SetValue{Item: "full-flush"}, SetOption{Key: game.KeyCap}).shows(plain + "&minimum=0")
}

func TestNamesStayText(t *testing.T) {
	for _, name := range []string{"外婆家", "a&cap=1#%+ <b>", "=1+1", "none"} {
		b := playing(t, "1m&rules=wuhan&cap=100").do(NameRules{" " + name + "\n"}, SaveRules{}).saved(name)
		if friend := newMemory().open(t, "#"+b.RulesFragment()); friend.Game().Name != name || friend.Game().Scoring != b.Game().Scoring {
			t.Errorf("%s arrives as %s", name, friend.Game().Link())
		}
	}
	playing(t, "1m").do(SaveRules{}).says("Type a name").do(NameRules{strings.Repeat("长", 25)}, SaveRules{}).says("at most 24").saved("")
}

func TestSavedRulesAreNeverReplacedOrDeletedInOneTap(t *testing.T) {
	b := playing(t, "1m&cap=8").do(NameRules{"home"}, SaveRules{}, Choose{engine.Taiwan}, NameRules{"home"}, SaveRules{}).says("is taken")
	b.do(UseRules{"home"}).shows("1m&rules=family&cap=8&name=home").do(Choose{engine.Family}).shows("1m&rules=family")
	b.do(DeleteRules{"home"}, Tell{}, DeleteRules{"home"}).saved("home").do(DeleteRules{"home"}).saved("")
}

func TestKeepingAFriendsRulesKeepsMyTilesAndMyOwnRulesOfThatName(t *testing.T) {
	b := playing(t, "123m&cap=8").do(NameRules{"home"}, SaveRules{})
	b.store.open(t, "#rules=wuhan&cap=100&name=home").do(KeepGuest{}).shows("123m&rules=wuhan&cap=100&name=home+2").saved("home 2|home")
}

func TestAFlipIsAskedForAtOnce(t *testing.T) {
	playing(t, "123m").do(Open{SheetRules}, Choose{engine.Nanchang}).asks(ModeFlip).press("9p").wild("19p").asks(ModeHand)
	playing(t, "").do(Choose{engine.Fuzhou}).press("1z").says("not used").press("5s").wild("5s")
	playing(t, "123m").do(Choose{engine.Guangdong}).asks(ModeHand).wild("5z")
}

func TestLayingTilesAside(t *testing.T) {
	playing(t, "123m7z&rules=wuhan&indicator=5p").do(Lay{engine.Red}).in(ModeLay, "4p6p").press("1m").says("do not lay").
		shows("123m&rules=wuhan&indicator=5p&laid=46p7z").do(Choose{engine.Family}).says("").do(Choose{engine.Wuhan}).
		in(ModeFlip, "1s").shows("123m&rules=wuhan&indicator=1s&laid=7z")
	playing(t, "123m&rules=fuzhou&indicator=1p").press("11111z").says("no further").shows("123m&rules=fuzhou&indicator=1p&laid=1111z")
}

func TestWildcardsDiscardedInARowAreCounted(t *testing.T) {
	b := playing(t, "123456789m123p55z&rules=hangzhou").do(Discard{engine.White}).shows("123456789m123p5z&rules=hangzhou&discarded=5z&floats=1")
	b.press("1s").do(Discard{tile("1s")}).shows("123456789m123p5z&rules=hangzhou&discarded=1s5z")
}

func TestALastTileThatMustBeDrawnIsTakenAsDrawn(t *testing.T) {
	if r := playing(t, "123456789m123p1s&rules=hongzhong").press("1s").Report().Finish(); !r.Score.Wins() || !r.Game.SelfDraw {
		t.Errorf("it says %s", r.Headline().Words)
	}
}

// unsaved checks the rules listed as not saved, after a reload.
func (b *tab) unsaved(want ...string) *tab {
	b.t.Helper()
	var got []string
	for _, table := range b.store.open(b.t, "").Drafts() {
		got = append(got, table.RulesRecord())
	}
	if !slices.Equal(got, want) {
		b.t.Errorf("the unsaved rules are %q, want %q", got, want)
	}
	return b
}

func TestSavingALinksRulesKeepsMineOfThatName(t *testing.T) {
	b := playing(t, "1m&cap=8").do(NameRules{"X"}, SaveRules{})
	b.store.open(t, "#rules=wuhan&cap=100&name=X").do(SaveRules{}).says("X 2").do(SaveRules{}).saved("X 2|X")
	b.do(Sync{}, UseRules{"X 2"}).shows("1m&rules=wuhan&cap=100&name=X+2").do(UseRules{"X"}).shows("1m&rules=family&cap=8&name=X")
}

func TestUnsavedRulesOutlastAnyLookAtOthers(t *testing.T) {
	const capped = "rules=wuhan&cap=500"
	withSaved := func() *tab {
		return playing(t, "1m&rules=wuhan&cap=100").do(NameRules{"X"}, SaveRules{}, Choose{engine.Wuhan}).unsaved().do(SetOption{game.KeyCap, "500"})
	}
	withSaved().do(UseRules{"X"}, Choose{engine.Wuhan}).shows("1m&rules=wuhan").unsaved(capped).do(UseDraft{capped}).shows("1m&" + capped).unsaved()
	withSaved().do(Choose{engine.MCR}).unsaved().do(UseRules{"X"}).unsaved(capped)
	withSaved().do(Navigate{Address: "#rules=wuhan&cap=200"}, KeepGuest{}, Choose{engine.MCR}).unsaved(capped)
	withSaved().do(UseRules{"X"}, SetOption{game.KeyCap, "300"}, Choose{engine.MCR}).unsaved("rules=wuhan&cap=300&name=X", capped)
}

func TestARuleSetsButtonLeadsFromHouseRulesToThePlainOnes(t *testing.T) {
	for _, house := range []string{"", "&name=X"} {
		playing(t, "1m&rules=wuhan&indicator=1p"+house).do(SetOption{game.KeyCap, "500"}, Choose{engine.Wuhan}).
			shows("1m&rules=wuhan&indicator=1p").unsaved("rules=wuhan&cap=500" + house)
	}
}

func TestKeepingALinksRulesKeepsMyDeal(t *testing.T) {
	const hand, rules = "123789m4556p99s1z", "#rules=wuhan&cap=100"
	playing(t, hand).do(Navigate{Address: rules}).press("1s").do(KeepGuest{}).shows(hand + "&rules=wuhan&indicator=1s&cap=100")
	playing(t, hand+"&rules=wuhan&indicator=3s").do(Navigate{Address: rules}, KeepGuest{}).press("2z").writes("123789m4556p99s12z").wild("4s")
}

func TestAnItemComesBackOnAtItsHouseValue(t *testing.T) {
	const house = "1m&rules=hongkong&values=self-draw%3A3"
	off, on := SetValue{"self-draw", "0"}, SetValue{Item: "self-draw"}
	b := playing(t, house).do(off).reload()
	if got := b.RulesFragment(); got != "rules=hongkong&values=self-draw%3A0" {
		t.Errorf("it is shared as %s", got)
	}
	b.do(on).shows(house).do(on).shows("1m&rules=hongkong").do(off, on).shows("1m&rules=hongkong")
}

func TestRulesAreSharedUnderTheNameThatWasTyped(t *testing.T) {
	b := playing(t, "1m&cap=8").do(NameRules{" home "}, Open{SheetShareRules}).saved("")
	if got := b.RulesFragment(); got != "rules=family&cap=8&name=home" {
		t.Errorf("the link is %s", got)
	}
	if got := b.do(Choose{engine.MCR}).RulesFragment(); got != "rules=mcr" {
		t.Errorf("the name went on to %s", got)
	}
}

func TestBackClosesOneLevelOfTheRules(t *testing.T) {
	b := playing(t, "1m").do(Open{SheetItems})
	for _, want := range []Sheet{SheetHouse, SheetRules, NoSheet} {
		if got := b.do(Cancel{}).Showing(); got != want {
			t.Fatalf("sheet %d is open, want %d", got, want)
		}
	}
}
