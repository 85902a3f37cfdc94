package session

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

func TestACallTakesTheTileJustNoted(t *testing.T) {
	playing(t, "123789m4556p99s1z").in(ModeSeen, "5p").in(ModePung, "5p").do(TapHeld{engine.East}).
		shows("123789m46p99s%5B555p%5D&rules=family&discarded=1z").do(Win{Tile: tile("5p")}).says("")
	playing(t, "123789m4556p99s1z").in(ModeSeen, "7p1m").reload().in(ModeChow, "5p").shows("123789m45p99s1z%5B567p%5D&rules=family&seen=1m")
	// One that was passed over a turn ago is still on the table.
	playing(t, "123789m4556p99s1z").in(ModeSeen, "5p").do(Draw{engine.Red}, Discard{engine.Red}).in(ModePung, "5p").
		shows("123789m46p99s1z%5B555p%5D&rules=family&seen=5p&discarded=7z")
	playing(t, "123789m46p11199s").in(ModeSeen, "5555p").do(Win{Tile: tile("5p")}).shows("123789m456p11199s&rules=family&seen=555p&win=5p")
}

func TestMovesThatCannotBeAreRefused(t *testing.T) {
	playing(t, "123789m4556p239s").in(ModeKong, "5p").says("lacks the tiles").shows("123789m4556p239s&rules=family")
	playing(t, "123456789m2355s&rules=sichuan&void=s").in(ModePung, "5s").says("void suit").shows("123456789m2355s&rules=sichuan&void=s")
	playing(t, "1m[555s]&rules=sichuan").do(SetVoid{engine.Bamboo}).says("void suit").shows("1m%5B555s%5D&rules=sichuan")
	playing(t, "1m").in(ModeChow, "8s1z*").says("").asks(ModeChow).press("7s").asks(ModeHand)
}

func TestARefusalNamesNoKey(t *testing.T) {
	b := playing(t, "1m&indicator=1p&wild=12s").do(SetOption{game.KeyPointing, "both"})
	if want := "At most 3 kinds can be wild."; b.Toast != want {
		t.Errorf("got %q, want %q", b.Toast, want)
	}
}

func TestALookAtOtherRulesCostsNothing(t *testing.T) {
	look := []Action{Choose{engine.Hangzhou}, Choose{engine.Family}}
	playing(t, "1m").in(ModeWild, "5m").do(look[0]).wild("5z").reload().do(look[1]).wild("5m")
	playing(t, "1m&pair-258=1").in(ModeFlip, "1p").do(look...).shows("1m&rules=family&indicator=1p&pair-258=1")
	b := playing(t, "1m&rules=sichuan&void=s").do(Choose{engine.MCR}, Choose{engine.Sichuan}).shows("1m&rules=sichuan&void=s")
	// Nor does an old deal come back with its rules.
	b.do(Choose{engine.MCR}, NextDeal{}, Choose{engine.Sichuan}).shows("&rules=sichuan")
	playing(t, "1m").do(Enter{ModeFlowers}, Choose{engine.Sichuan}).asks(ModeHand)
}

func TestTakingAFlipBack(t *testing.T) {
	playing(t, "1m&rules=hongzhong").in(ModeFlip, "1p").wild("2p").reload().do(Unflip{}).wild("7z")
	playing(t, "1m&wild=5m").in(ModeFlip, "1p").in(ModeFlip, "3p").wild("4p").reload().do(Unflip{}).wild("5m")
	playing(t, "1m&rules=hongzhong&indicator=1p").do(Unflip{}).wild("7z")
}

func TestNextDealAsksForWhatIsNew(t *testing.T) {
	playing(t, "1m&seen=2m&discarded=3m").in(ModeFlip, "1p").do(NextDeal{}).asks(ModeFlip).wild("").reload().
		press("5s1m").shows("1m&rules=family&indicator=5s").wild("6s")
	playing(t, "1m").in(ModeFlip, "1p").in(ModeMoreWild, "7z").do(NextDeal{}).press("5s").wild("6s7z")
	playing(t, "1m&rules=sichuan&void=s").do(NextDeal{}).press("2m").asks(ModeVoid).do(SetVoid{engine.Dots}).
		asks(ModeHand).shows("2m&rules=sichuan&void=p")
	playing(t, "").do(Choose{engine.Sichuan}).asks(ModeVoid).press("1m").do(Undo{}).asks(ModeVoid)
	playing(t, "1m&wild=5m").do(NextDeal{}).asks(ModeHand).wild("5m")
}

func TestFlowersComeAndGoOnTheirKeys(t *testing.T) {
	playing(t, "1m").in(ModeFlowers, "121f").asks(ModeFlowers).press("1m").asks(ModeHand).shows("11m2f&rules=family")
}
