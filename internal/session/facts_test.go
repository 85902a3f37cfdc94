package session

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

func TestFactsGiveWayAndSaySo(t *testing.T) {
	const ready = "123m456p23s11133z&rules=riichi"
	playing(t, ready+"&riichi=1&ippatsu=1").in(ModePung, "3z").says("“Riichi” is now off").shows("123m456p23s111z%5B333z%5D&rules=riichi")
	playing(t, ready).do(SetOption{"ippatsu", game.On}).says("needs riichi").shows(ready)
	playing(t, ready+"&robbed-kong=1").do(Win{tile("4s"), true}).shows("123m456p234s11133z&rules=riichi&win=4s&self-draw=1")
	playing(t, "1m[789s]&riichi=1").do(Choose{engine.Riichi}).says("now off").shows("1m%5B789s%5D&rules=riichi")
}

func TestRedFivesAndTheLastTileAreKept(t *testing.T) {
	b := playing(t, "&rules=riichi").typeIn("123m406p11133z23s1s").reload().shows("123m456p123s11133z&rules=riichi&win=1s&red=5p")
	b.do(TapRed{tile("5p")}).shows("123m46p123s11133z&rules=riichi&discarded=5p")
}

func TestADoraIndicatorIsSeenAndNeverWild(t *testing.T) {
	b := playing(t, "111m&rules=riichi&seat=W").in(ModeDora, "1m").wild("").press("1m").says("no further")
	b.do(Choose{engine.MCR}).press("1m").says("").do(NextDeal{}).shows("&rules=mcr&seat=W")
}
