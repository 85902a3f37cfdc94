package session

import (
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/session/play"
	"github.com/tingpai/tingpai/internal/store"
)

const (
	mine    = "1234567m234p55s7z&rules=hongzhong&fifth-copy=1"
	friends = "147m258p3s123456z&rules=mcr"
	link    = "https://example.org/#hand=" + friends
)

func TestALinkIsAGuest(t *testing.T) {
	b := playing(t, mine)
	b.store.unchangedBy(t, func() {
		b.store.open(t, link).do(TapHeld{tile("1m")}, Undo{}).shows(friends)
		b.store.open(t, link).do(NextDeal{}).reload().shows("&rules=mcr").do(Undo{}).shows(friends).do(LeaveGuest{}).shows(mine)
		b.store.open(t, link).do(Choose{engine.Hongzhong}).shows("147m258p3s123456z&rules=hongzhong")
		b.do(Type{link}, Submit{}).shows(friends).press("7z").do(LeaveGuest{}).shows(mine).
			do(Undo{}, Undo{}).shows(friends).do(LeaveGuest{})
	})
	b.store.open(t, link).do(KeepGuest{})
	b.store.open(t, "").shows(friends).do(Undo{}).shows(mine)
}

func TestThePlayersOwnAddressIsNoGuest(t *testing.T) {
	b := playing(t, mine)
	for _, address := range []string{"", "#hand=&rules=family", "#hand=&rules=hongzhong", "#lang=en", "#" + b.Fragment()} {
		if b.store.open(t, address).shows(mine).Guest() {
			t.Errorf("%s is a guest", address)
		}
	}
	// A tab that slept through a move has a stale address.
	b.store.open(t, "").press("1m")
	b.reload().shows("1" + mine + "&win=1m&self-draw=1")

	shared := playing(t, "&rules=hongzhong&pair-258=1").SharedFragment()
	b.store.open(t, "#"+shared).shows("&rules=hongzhong&pair-258=1")
}

func TestTabsWriteOnlyWhatTheyChange(t *testing.T) {
	a := playing(t, mine)
	b := a.store.open(t, link)
	a.press("9m")
	b.do(Prefer{SettingTheme, Dark})
	a.do(TapHeld{tile("1m")})
	const changed = "2345679m234p55s7z&rules=hongzhong&discarded=1m&fifth-copy=1"
	if a.store.open(t, "").shows(changed).Settings()[SettingTheme] != Dark {
		t.Error("the theme is lost")
	}
	a.store.unchangedBy(t, func() {
		b.do(Sync{}).shows(friends).do(LeaveGuest{}).shows(changed)
		if a.do(Sync{}).Settings()[SettingTheme] != Dark {
			t.Error("the first tab does not follow")
		}
	})
}

func TestAnOpenFieldDoesNotUndoAnotherTab(t *testing.T) {
	a := playing(t, "123m").do(Type{"123m"})
	a.store.open(t, "").press("456p")
	a.do(Sync{}).press("1s").shows("123m456p1s&rules=family")
}

func TestTextThatCannotBeReadChangesNothing(t *testing.T) {
	b := playing(t, mine)
	b.store.unchangedBy(t, func() {
		for typed, message := range map[string]string{
			"123m456x789s":              "is not a tile",
			"123m45":                    "needs a suit",
			"123456789m1234567p":        "at most 14",
			"123m1z":                    "not used under the Hongzhong rules",
			"#hand=12":                  "needs a suit",
			strings.Repeat("1m ", 1400): "too long",
		} {
			b.typeIn(typed).says(message).shows(mine).do(Open{SheetHelp}).shows(mine)
		}
		b.typeIn("").shows(mine).do(Type{"123m"}).shows("123m&rules=hongzhong&fifth-copy=1").do(Cancel{}, Cancel{}).shows(mine)
		b.do(Type{"123m"}, Type{"123m4"}).says("").reload().shows(mine)
	})
	b.typeIn("123m456p").shows("123m456p&rules=hongzhong&fifth-copy=1").do(Undo{}).shows(mine)
}

func TestTypedTilesAnswerThePrompt(t *testing.T) {
	const hand = "123789m4556p99s1z&rules=family"
	playing(t, hand).do(Enter{ModeSeen}).typeIn("5s").shows(hand + "&seen=5s").typeIn("11p").shows(hand + "&seen=11p5s")
	playing(t, hand).do(Enter{ModeFlip}).typeIn("12s").says("just one").typeIn("1s").wild("2s").asks(ModeHand)
	playing(t, hand).do(Enter{ModePung}).typeIn("999s").shows("123789m4556p1z%5B999s%5D&rules=family")
}

func TestAReloadKeepsUndoAndThePrompt(t *testing.T) {
	playing(t, mine).do(NextDeal{}).reload().do(Undo{}).shows(mine)
	playing(t, mine).do(Enter{ModeSeen}).reload().press("1p").shows(strings.Replace(mine, "&fifth", "&seen=1p&fifth", 1))
	b := playing(t, mine)
	for range play.UndoDepth {
		b.press("9m").do(TapHeld{tile("9m")}, JustRemove{})
	}
	if steps := b.reload().own.Steps(); steps != play.UndoDepth {
		t.Errorf("%d steps are kept", steps)
	}
}

func TestANewerFormatIsLeftAlone(t *testing.T) {
	for _, key := range store.Keys {
		b := playing(t, mine)
		b.store.items[key] = "v=4&novelty=1"
		b.store.unchangedBy(t, func() {
			b.press("9m") // a tab that was open already
			if again := b.store.open(t, "").press("1m").do(Prefer{SettingTheme, Dark}); again.Trouble() != store.NewerFormat {
				t.Errorf("%s: no notice", key)
			}
		})
	}
	m := newMemory()
	m.items[store.FormatOneKey] = "v=2&hand=1m&novelty=1"
	if m.open(t, "").press("2m"); m.items[store.FormatOneKey] != "v=2&hand=1m&novelty=1" {
		t.Errorf("it became %s", m.items[store.FormatOneKey])
	}
}

func TestRefusedWritesAreToldAndTheTabKeepsTheGame(t *testing.T) {
	b := playing(t, mine)
	b.store.refuses = true
	if b.press("1m").Trouble() != store.Refused || b.do(HeedTrouble{}).Trouble() != store.Saving {
		t.Error("the notice does not come and go")
	}
	b.do(Sync{}).shows("1" + mine + "&win=1m&self-draw=1").reload().shows("1" + mine + "&win=1m&self-draw=1")
	b.do(Navigate{Address: link}).reload().do(LeaveGuest{}).shows("1" + mine + "&win=1m&self-draw=1")
	b.store.refuses = false
	b.do(Tell{}).store.open(t, "").shows("1" + mine + "&win=1m&self-draw=1")
}

func TestAnEmbeddedPageLeavesStorageAlone(t *testing.T) {
	b := playing(t, mine)
	b.store.unchangedBy(t, func() {
		b.store.open(t, "#embed=1").shows("&rules=family").press("1m").do(KeepGuest{}, Navigate{Address: "#hand=2m"}).shows("2m&rules=family")
	})
}

// FuzzSession starts from any saved state and link and takes any actions. What
// it stores must open as the same state.
func FuzzSession(f *testing.F) {
	f.Add("v=1&hand=123m&rules=hangzhou&indicator=1z", "", "", []byte{0, 1, 2, 5, 0, 3, 4, 0, 5, 3, 6, 0})
	f.Add("", "v=2&hand=%&seen=99999m\nhand=x", "#hand=123456789m123p*&lang=zh", []byte{7, 0, 1, 9, 2, 8, 0, 0, 8, 1, 9, 2, 6, 0})
	f.Fuzz(func(t *testing.T, old, saved, address string, script []byte) {
		m := newMemory()
		m.items[store.FormatOneKey], m.items[store.Keys[store.Game]] = old, saved
		b := m.open(t, address)
		for ; len(script) > 1; script = script[2:] {
			n := script[1]
			kind := engine.Tile(n) % (engine.Joker + 1)
			actions := []Action{
				Press{kind}, TapHeld{kind}, Enter{Mode(n)}, Discard{kind}, NextDeal{}, Choose{engine.Presets()[int(n)%len(engine.Presets())]},
				Undo{}, KeepGuest{}, Win{kind, n%2 == 0}, SetVoid{engine.Suit(n % 4)}, Unflip{}, ResetRules{}, Type{old}, Submit{},
				SetOption{game.Options[int(n)%len(game.Options)].Key, game.On}, Unsee{kind, n%2 == 0},
			}
			b.do(actions[int(script[0])%len(actions)]).Report().Notes()
		}
		shown, own := b.do(Tell{}).desk().Game, b.own.Game
		if b.reload().desk().Game != shown {
			t.Errorf("%s came back as %s", shown.Record(game.OfTable|game.OfDeal), b.Game().Record(game.OfTable|game.OfDeal))
		}
		if again := m.open(t, ""); !b.embedded && b.storage.Trouble == store.Saving && again.own.Game != own {
			t.Errorf("%s was saved as %s", own.Record(game.OfTable|game.OfDeal), again.own.Game.Record(game.OfTable|game.OfDeal))
		}
	})
}
