package session

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/store"
)

func testdata(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// storedAs reads a fixture of a browser's storage.
func storedAs(t *testing.T, name string) *memory {
	m := newMemory()
	for _, entry := range strings.Split(testdata(t, name), "\n[")[1:] {
		key, record, _ := strings.Cut(entry, "]\n")
		m.items[key] = strings.TrimSpace(record)
	}
	return m
}

func TestEveningsOfFormatOneShowWhatTheyShowed(t *testing.T) {
	stored := storedAs(t, "evenings1.txt").open(t, "")
	imported := newMemory().open(t, "").do(Import{File: testdata(t, "evenings1-backup.txt")})
	if stored.Evening() == nil || imported.Outcome != "New evenings: 23. New rule sets: 1." || imported.practice.Progress != stored.practice.Progress {
		t.Fatalf("the import says %q", imported.Outcome)
	}
	numbers := func(p ledger.Points) string { return strings.Trim(fmt.Sprint(p), "[]") }
	for _, want := range strings.Split(strings.TrimSpace(testdata(t, "evenings1-shown.tsv")), "\n")[2:] {
		id, _ := strconv.ParseInt(strings.Fields(want)[0], 10, 64)
		check := func(when string, e *ledger.Replay) {
			var changes []string
			for _, line := range e.Lines() {
				if !line.Kind.SetsUp() {
					changes = append(changes, numbers(line.Change))
				}
			}
			now := e.Now()
			if got := fmt.Sprintf("%d\t%s\t%d\t%d %d %d\t%s", id, numbers(e.Final()), e.Sticks, now.Dealer, now.Round, now.Repeats, strings.Join(changes, ",")); got != want {
				t.Errorf("%s:\n got %s\nwant %s", when, got, want)
			}
		}
		for _, b := range []*tab{stored, imported} {
			check("looked at", b.do(LookAtEvening{ledger.EveningID(id)}).ShownEvening())
			check("reopened", b.do(ReopenEvening{ledger.EveningID(id)}).reload().Evening())
			check("ended again", b.do(EndEvening{}).reload().ShownEvening())
		}
	}
	if stored.do(Import{File: testdata(t, "evenings1-backup.txt")}); stored.Outcome != "New evenings: 0. New rule sets: 0." {
		t.Errorf("in the new format they are taken for others: %s", stored.Outcome)
	}
}

// A tab of release fe737cb writes nothing once a record of the game is above v=2, or the ledger's are above v=1.
func TestAnOlderTabFindsTheRecordsNewer(t *testing.T) {
	b := storedAs(t, "evenings1.txt").open(t, "").do(NextDeal{}, Open{SheetLedger}, SetKind{ledger.Draw}, SaveRow{})
	for key, released := range map[string]int{"tingpai.game": 2, "tingpai.ledger": 1, "tingpai.ledger." + b.Evening().ID.String(): 1} {
		if version := store.VersionOf(b.store.items[key]); version <= released {
			t.Errorf("%s has v=%d", key, version)
		}
	}
}

func TestFormatTwoOpensWhole(t *testing.T) {
	m := storedAs(t, "format2.txt")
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
