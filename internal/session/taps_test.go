package session

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

func (b *tab) writes(want string) *tab {
	b.t.Helper()
	if got := b.FieldText(); got != want {
		b.t.Errorf("the field holds %s, want %s", got, want)
	}
	return b
}

func (b *tab) justThrew(want string) *tab {
	b.t.Helper()
	got := ""
	if throw, thrown := b.LastThrow(); thrown {
		got = throw.Tile.String()
	}
	if got != want {
		b.t.Errorf("the last discard is %q, want %q", got, want)
	}
	return b
}

func (b *tab) tapSet() *tab { return b.do(Undeclare{b.Game().Hand.Melds()[0]}) }

func TestATapOnAFullHandIsAlwaysADiscard(t *testing.T) {
	const hand = "123789m4556p99s1z"
	for _, held := range engine.MustParseHand(hand + "2z").Concealed() {
		left := engine.MustParseHand(hand+"2z").Without(held).String() + "&rules=family"
		for _, tap := range []Action{TapHeld{held}, Press{held}} {
			playing(t, hand).press("2z").do(tap).shows(left + "&discarded=" + held.String()).reload().justThrew(held.String()).
				do(JustRemove{}).shows(left).justThrew("").do(Undo{}).justThrew(held.String())
		}
	}
	playing(t, hand).do(TapHeld{engine.East}).shows("123789m4556p99s&rules=family").justThrew("").do(JustRemove{}).writes("123789m4556p99s")
	playing(t, "123m55p").do(Draw{engine.East}, Discard{engine.East}).press("2z").do(TapHeld{tile("1m")}).writes("23m55p2z").justThrew("")
	playing(t, hand).press("23z").says("is full").writes("123789m4556p99s12z")
}

func TestTheFirstDiscardMakesFuriten(t *testing.T) {
	b := playing(t, "234m789p234s88s3p1z&rules=riichi&seat=S").press("2z").do(TapHeld{tile("3p")}).
		press("4p").do(TapHeld{engine.East}).press("5p").do(TapHeld{engine.South}, SetOption{"riichi", game.On}, Win{Tile: tile("3p")})
	if scored := b.Report().Finish().Score; scored.Wins() || scored.Why != score.Furiten {
		t.Errorf("it says %s", b.Report().Headline().Words)
	}
}

func TestKeysAddWhereAHandMayGrow(t *testing.T) {
	playing(t, "123789m4556p99s12z&rules=free").press("1z").writes("123789m4556p99s112z")
	// A tile that the rules lack was never drawn, so it cannot be discarded.
	playing(t, "123789m4556p99s12z&rules=sichuan").do(TapHeld{engine.East}).shows("123789m4556p99s2z&rules=sichuan")
}

func TestASlipPassesNoTurn(t *testing.T) {
	const ready = "123m456p23s11133z&rules=riichi&discarded=9m&draws=5&riichi=1&ippatsu=1"
	playing(t, ready).press("99p").do(JustRemove{}).shows(ready)
	const wuhan = "123789m4556p99s1z&rules=wuhan&indicator=1s"
	playing(t, wuhan).press("77z").shows(wuhan + "&laid=7z").do(JustRemove{}).shows(wuhan)
}

func TestAnEarlyTapNeverDiscards(t *testing.T) {
	const full = "123789m4556p99s12z&rules=family"
	playing(t, full).do(PressEarly{engine.East}).says("is full").shows(full)
	playing(t, "123789m4556p99s1z").do(PressEarly{engine.East}, PressEarly{engine.East}).writes("123789m4556p99s11z")
}

func TestARedFiveIsATileOfItsOwn(t *testing.T) {
	five := tile("5p")
	typed := func(hand string) *tab { return playing(t, "&rules=riichi").typeIn(hand).reload() }
	const hand = "234m0567p2346788s"
	typed(hand).writes(hand)
	typed(hand).do(TapRed{five}).shows("234m567p2346788s&rules=riichi&discarded=5p").do(JustRemove{}).shows("234m567p2346788s&rules=riichi")
	for _, plain := range []Action{TapHeld{five}, Press{five}, Discard{five}} {
		typed(hand).do(plain).writes("234m067p2346788s").do(JustRemove{}).writes("234m067p2346788s")
	}
	for tap, want := range map[Action]int{TapRed{five}: 2000, TapHeld{five}: 3900} {
		won := typed(hand).do(SetOption{"seat", "S"}, tap, Win{Tile: tile("5s")}).Report().Finish().Score
		if won.Total != want {
			t.Errorf("after %#v the hand is worth %d, want %d", tap, won.Total, want)
		}
	}
	typed("05p").do(TapRed{five}).writes("5p").in(ModeRed, "1m5s").asks(ModeHand).writes("5p0s").shows("5p5s&rules=riichi&red=5s")
	typed(hand).typeIn("234m5567p2346788s").writes("234m5567p2346788s")

	// One in a set stays there, whatever other fives come and go.
	typed("234m04p234678s11z").in(ModeChow, "4p").press("1z5p").reload().writes("234m5p234678s1z[406p]").press("5p").writes("234m234678s1z[406p]")
	typed("234m5p2346788s[406p]").writes("234m5p2346788s[406p]").do(TapHeld{five}).writes("234m2346788s[406p]")
	typed("234m0p2346788s[456p]").do(TapRed{five}).writes("234m2346788s[456p]")
	playing(t, "5p[406p]&rules=riichi").writes("5p[406p]")
}

func TestATypedHandStartsCleanAndACorrectionKeepsTheDeal(t *testing.T) {
	const deal = "&rules=riichi&seen=7z&discarded=9p&seat=S&riichi=1&repeats=2&dora=1z"
	old := func() *tab { return playing(t, "234m0567p23488s67s"+deal) }
	old().typeIn("345m345p345s1199p").shows("345m1134599p345s&rules=riichi&seat=S&repeats=2&dora=1z").
		do(Undo{}).writes("234m0567p2346788s")
	old().typeIn("234m0567p2346799s").shows("234m5567p2346799s" + deal + "&red=5p")
	old().typeIn("345m345p345s1111z").says("").shows("345m345p345s1111z&rules=riichi&seat=S&repeats=2")
	// What was noted before the tiles, or amid them, belongs to them.
	playing(t, "34m"+deal).typeIn("345m345p345s1199p").shows("345m1134599p345s" + deal)
	playing(t, "3m"+deal).do(TapHeld{tile("3m")}).typeIn("345m345p345s1199p").shows("345m1134599p345s" + deal)
	playing(t, "123789m4556p99s1z&rules=wuhan&indicator=1s&laid=7z").typeIn("111m").shows("111m&rules=wuhan&indicator=1s")
}

func TestASetGivesBackWhatItTookFromTheHand(t *testing.T) {
	const hand = "123789m456p19s55z"
	playing(t, hand).in(ModePung, "5z").tapSet().writes(hand)
	playing(t, hand).in(ModeSeen, "5z").in(ModePung, "5z").tapSet().shows(hand + "&rules=family&seen=5z")
	playing(t, hand).in(ModePung, "5z").press("1s").reload().tapSet().shows("123789m456p9s55z&rules=family&discarded=1s")
	playing(t, "123789m46p199s55z").in(ModeChow, "4p").press("1s").tapSet().writes("123789m46p99s55z")
	playing(t, "123789m46p99s5z[555z]").in(ModeKong, "5z").in(ModeSeen, "1z").do(Enter{ModeHand}).tapSet().writes("123789m46p99s5z[555z]")
	// A set that was entered whole took nothing.
	playing(t, "1m5z").in(ModePung, "5z").press("2m").tapSet().writes("12m5z")
	playing(t, hand).typeIn("111222m333p4s[555z]").tapSet().writes("111222m333p4s")
}

func TestAnUraIndicatorCountsOnlyInRiichi(t *testing.T) {
	b := playing(t, "123m456p23s11133z&rules=riichi&riichi=1&ura=1s")
	for _, step := range []struct {
		riichi string
		left   int
	}{{game.On, 3}, {game.Off, 4}} {
		g := b.do(SetOption{"riichi", step.riichi}).Game()
		if got := b.Report().Wait(tile("1s")).Left; got != step.left || g.Used(tile("1s")) != engine.Copies-step.left {
			t.Errorf("with riichi=%s, %d are left, want %d", step.riichi, got, step.left)
		}
	}
}
