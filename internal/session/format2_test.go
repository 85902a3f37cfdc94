package session

import (
	"os"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

func TestFormatTwoOpensWhole(t *testing.T) {
	data, err := os.ReadFile("testdata/format2.txt")
	if err != nil {
		t.Fatal(err)
	}
	m := newMemory()
	for _, entry := range strings.Split(string(data), "\n[")[1:] {
		key, record, _ := strings.Cut(entry, "]\n")
		m.items[key] = strings.TrimSpace(record)
	}
	const (
		club  = "&seat=S&round=W&riichi=1&repeats=2&sticks=1&dora=1m&ura=2p&red=5p&open-tanyao=0&round-up=1&name=Club"
		wuhan = "cap=200&minimum=4&values=all-triplets%3A12&name=%E8%80%81%E5%AE%B6"
	)
	b := m.open(t, "").says("").shows("123m4569p789s2223z&rules=riichi&seen=99m&discarded=1z&draws=6&win=9p" + club)
	if want := (Settings{"zh-Hant", Dark, game.Off, game.On, game.On}); b.Settings() != want {
		t.Errorf("the settings are %q, want %q", b.Settings(), want)
	}
	if saved := b.RuleSets(); len(saved) != 2 || saved[0].Name != "Club" || rulesOf(saved[1]) != "rules=wuhan&"+wuhan {
		t.Errorf("the rule sets are %v", saved)
	}
	b.do(Undo{}).shows("123m456p789s2223z&rules=riichi&seen=99m&discarded=1z&draws=7" + club).
		do(Undo{}).shows("1m&rules=sichuan&void=p").
		do(Choose{engine.Wuhan}).shows("1m&rules=wuhan&indicator=5p&laid=7z")
}

// Links and records that are out in the world have these keys. None may go.
const keysInUse = `rules flips indicator displaced indicator-mode wild seen discarded noted moved draws void
	winning-wildcards distinct-pairs pair-258 fifth-copy two-suits white-stands-in standard seven-pairs thirteen-orphans
	all-258 honours-and-knitted knitted-straight pairs-and-triplet any-honours scattered eight-pairs win drawn seat round
	from self-draw last-tile after-kong robbed-kong first-turn last-copy riichi double-riichi ippatsu repeats sticks dora
	ura red floats laid open-tanyao round-up double-yakuman discard-wins no-wildcards-double seven-pairs-double
	self-draw-fan no-dealer-bonus full-shooter cheap-honours each-call two-wildcards all-pay-extras cheap-triplets
	cheap-eight-pairs all-pay discarder-pays-kong base cap minimum values name`

func TestEveryKeyInUseIsStillRead(t *testing.T) {
	for _, key := range strings.Fields(keysInUse) {
		if _, known := game.Lookup(game.Key(key)); !known {
			t.Errorf("%s is no longer read", key)
		}
	}
}
