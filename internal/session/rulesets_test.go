package session

import (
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
