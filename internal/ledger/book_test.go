package ledger

import (
	"errors"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

func started(t *testing.T) (*memory, *Book) {
	t.Helper()
	store := newMemory()
	book := NewBook(store)
	must(t, book.Start(Table{Count: 4}, "rules=family", 100))
	return store, book
}

func note(t *testing.T, b *Book, words string) {
	t.Helper()
	_, err := b.Change(func(e *Replay) (*Replay, error) { return play(t, e, "draw note="+words), nil })
	must(t, err)
}

func undo(t *testing.T, b *Book) {
	t.Helper()
	_, err := b.Undo()
	must(t, err)
}

// checkStored compares the notes of each stored evening, the latest first.
func checkStored(t *testing.T, store *memory, want ...string) {
	t.Helper()
	book := NewBook(store)
	var got []string
	for _, id := range book.Evenings() {
		e, err := book.Look(id)
		must(t, err)
		notes := ""
		for _, row := range e.Rows {
			notes += row.Note
		}
		got = append(got, notes)
	}
	if !slices.Equal(got, want) {
		t.Errorf("stored %q, want %q", got, want)
	}
}

func TestTwoTabsKeepEachOthersRows(t *testing.T) {
	store, one := started(t)
	two := NewBook(store)
	note(t, one, "a")
	note(t, two, "b")
	note(t, one, "c")
	checkStored(t, store, "abc")
	undo(t, two)
	undo(t, NewBook(store)) // a reload
	checkStored(t, store, "a")
}

func TestUndoKeepsItsLastSteps(t *testing.T) {
	store, book := started(t)
	for range undoDepth + 2 {
		note(t, book, "a")
	}
	for book = NewBook(store); book.CanUndo(); {
		undo(t, book)
	}
	checkStored(t, store, "aa")
}

func TestAClearedStorageGetsTheEveningBack(t *testing.T) {
	store, book := started(t)
	note(t, book, "a")
	clear(store.items)
	note(t, book, "b")
	if checkStored(t, store, "ab"); !book.Restored || NewBook(store).Open == nil {
		t.Error("it is not told, or not open")
	}
}

func TestAnEndedEveningKeepsItsAmounts(t *testing.T) {
	store, book := started(t)
	_, err := book.Change(func(e *Replay) (*Replay, error) {
		return play(t, e, "win winner=1 from=2 value=1", "win winner=3 from=2 value=2"), nil
	})
	must(t, err)
	must(t, book.End())
	// As if the release that ended it had had another tariff.
	store.items["tingpai.ledger.100"] = strings.Replace(store.items["tingpai.ledger.100"], "paid=0,2,-2,0", "paid=0,3,-3,0", 1)
	ended, err := book.Look(100)
	must(t, err)
	checkTotals(t, ended, Points{0, 3, -7, 4}, 0)
	must(t, book.Reopen(100))
	checkTotals(t, book.Open, Points{0, 3, -7, 4}, 0)
	if rows := book.Open.Rows; rows[0].Settled == nil || rows[1].Settled != nil {
		t.Errorf("reopened, it is %s", &book.Open.Evening)
	}
}

func TestRefusedWritesAreToldAndMadeUp(t *testing.T) {
	store, book := started(t)
	store.refuses = everyKey
	note(t, book, "a")
	if book.Sync(); !errors.Is(book.Trouble, ErrUnsaved) || len(book.Open.Rows) != 1 || !errors.Is(book.End(), ErrUnsaved) {
		t.Errorf("the trouble is %v, with %v open", book.Trouble, book.Open)
	}
	store.refuses = nil
	note(t, book, "b")
	must(t, book.Trouble)
	checkStored(t, store, "ab")
}

func TestATabThatCouldNotWriteDoesNotOverwriteOneThatCould(t *testing.T) {
	store, one := started(t)
	store.refuses = everyKey
	note(t, one, "a")
	store.refuses = nil
	note(t, NewBook(store), "b")
	note(t, one, "c")
	checkStored(t, store, "ac", "b")
	undo(t, one)
	checkStored(t, store, "a", "b")
}

func TestWhatCannotBeReadIsNeverOverwritten(t *testing.T) {
	for record, want := range map[string]error{"v=1&evening=100&play": ErrDamaged, "v=3&evening=100": ErrNewer, "\x00": ErrDamaged} {
		store, book := started(t)
		store.items["tingpai.ledger.100"] = record
		if _, err := book.Change(func(e *Replay) (*Replay, error) { return e, nil }); err == nil || !errors.Is(book.Trouble, want) {
			t.Errorf("%q: %v, and the trouble is %v", record, err, book.Trouble)
		}
		must(t, book.Start(Table{Count: 2}, "rules=family", 100))
		_, err := book.Import([]Stored{{100, (&Evening{ID: 100, Table: Table{Count: 3}}).String()}})
		must(t, err)
		if store.items["tingpai.ledger.100"] != record || len(book.Evenings()) != 3 {
			t.Errorf("%q became %q", record, store.items)
		}
		if elsewhere := throughABackup(t, book); elsewhere.items["tingpai.ledger.100"] != record {
			t.Errorf("%q came through a backup as %q", record, elsewhere.items)
		}
	}
}

func TestAPointerThatCannotBeReadIsKept(t *testing.T) {
	store := newMemory()
	for _, damage := range []string{"first", "second"} {
		store.items[openKey] = damage
		must(t, NewBook(store).End())
	}
	store.items[openKey] = "v=3"
	err := NewBook(store).Start(Table{Count: 2}, "rules=family", 1)
	if kept := slices.Sorted(maps.Values(store.items)); !errors.Is(err, ErrNewer) || !slices.Equal(kept, []string{"first", "second", "v=3"}) {
		t.Errorf("%v, and storage has %q", err, kept)
	}
}

func TestPastEveningsAreReopenedAndDeleted(t *testing.T) {
	store, book := started(t)
	note(t, book, "a")
	must(t, book.Start(Table{Count: 2}, "rules=family", 100))
	note(t, book, "b")
	must(t, book.Reopen(100))
	note(t, book, "c")
	checkStored(t, store, "b", "ac")
	book.Delete(100)
	checkStored(t, store, "b")
}

func fixture(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile("testdata/" + name)
	must(t, err)
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

// The files in testdata are as format 1 was released. They never change.
func TestFormatOneOpens(t *testing.T) {
	store := newMemory()
	store.items["tingpai.ledger"] = "v=1&open=1798000000000"
	store.items["tingpai.ledger.1798000000000"] = fixture(t, "evening-1.txt")
	book := NewBook(store)
	must(t, book.Trouble)
	backup, err := ParseBackup(fixture(t, "backup-1.txt"))
	must(t, err)
	if len(backup.RuleSets) != 1 || len(backup.Evenings) != 2 {
		t.Fatalf("the backup has %v", backup)
	}
	imported, err := Parse(backup.Evenings[0].Record)
	must(t, err)
	for _, e := range []*Replay{book.Open, imported} {
		checkTotals(t, e, Points{-4879, -1864, 3458, 2285}, 1)
		if e.Table != (Table{4, [4]string{"老王", "=1+1", "<b>"}, 3, 5000}) || e.Now().Dealer != 2 || e.Now().Repeats != 1 {
			t.Errorf("the table is %v at %v", e.Table, e.Now().Turn)
		}
	}
	for _, row := range book.Open.Rows { // a field whose key had changed would be lost, and the price with it
		if row.Settled != nil {
			t.Errorf("%s no longer pays as it did", &row)
		}
	}
}

func throughABackup(t *testing.T, b *Book) *memory {
	t.Helper()
	backup, err := ParseBackup(Backup{Evenings: b.Export()}.String())
	must(t, err)
	elsewhere := newMemory()
	_, err = NewBook(elsewhere).Import(backup.Evenings)
	must(t, err)
	return elsewhere
}

func TestAFullStorageComesThroughABackup(t *testing.T) {
	const quota = 5 << 20 // characters
	store, record := newMemory(), fixture(t, "evening-1.txt")
	for id := EveningID(1798000000000); len(store.items)*len(record) < quota; id++ {
		store.items[id.key()] = strings.Replace(record, "1798000000000", id.String(), 1)
	}
	if !maps.Equal(throughABackup(t, NewBook(store)).items, store.items) {
		t.Errorf("of %d evenings some are lost or changed", len(store.items))
	}
}

func TestATwinIsKeptAsACopy(t *testing.T) {
	store, book := started(t)
	note(t, book, "a")
	exported := book.Export()
	for i, want := range []int{0, 1, 0} {
		if added, err := book.Import(exported); added != want || err != nil {
			t.Errorf("import %d added %d (%v), want %d", i, added, err, want)
		}
		note(t, book, "b")
	}
	checkStored(t, store, "a", "abbb")
	if twin, _ := book.Look(101); twin.Copy != 1 {
		t.Errorf("the twin is copy %d", twin.Copy)
	}
}

func TestImportIsAllOrNothingAndAddsNothingTwice(t *testing.T) {
	backup, err := ParseBackup(fixture(t, "backup-1.txt"))
	must(t, err)
	store, book := started(t)
	before := maps.Clone(store.items)
	store.refuses = func(key string) bool { return key == backup.Evenings[1].ID.key() }
	if _, err := book.Import(backup.Evenings); !errors.Is(err, ErrUnsaved) || !maps.Equal(before, store.items) {
		t.Errorf("%v, and storage has %q", err, store.items)
	}
	store.refuses = nil
	for _, want := range []int{2, 0} {
		if added, err := book.Import(backup.Evenings); added != want || err != nil {
			t.Errorf("added %d (%v), want %d", added, err, want)
		}
	}
}

func TestABackupSurvivesAnEditor(t *testing.T) {
	file := fixture(t, "backup-1.txt")
	want, err := ParseBackup(file)
	must(t, err)
	for _, saved := range []string{
		"\ufeff" + strings.ReplaceAll(file, "\n", "\r\n"), strings.ReplaceAll(file, "\n", "\r"), "\n" + strings.ReplaceAll(file, "\n", " \n\n"), strings.TrimSpace(file),
	} {
		if got, err := ParseBackup(saved); err != nil || got.String() != want.String() {
			t.Errorf("%q: %v", saved, err)
		}
	}
}

func TestBadBackupsAreNamed(t *testing.T) {
	file := fixture(t, "backup-1.txt")
	for bad, want := range map[string]error{
		"": ErrNotABackup, "Deal,Details\n": ErrNotABackup, file + strings.Repeat("\n", MostBackupBytes): ErrTooLarge,
		strings.Replace(file, "v=1", "v=3", 1): ErrNewer, strings.Replace(file, "me=3", "me=2", 1): ErrDamaged,
	} {
		if _, err := ParseBackup(bad); !errors.Is(err, want) {
			t.Errorf("%.40q: got %v, want %v", bad, err, want)
		}
	}
	for end := range len(file) - 1 {
		if _, err := ParseBackup(file[:end]); err == nil {
			t.Fatalf("a backup cut at %d opens", end)
		}
	}
	old := fixture(t, "evening-1.txt")
	migrated, err := Parse(old)
	must(t, err)
	for _, record := range []string{old, migrated.String()} {
		for end := range len(record) {
			if _, err := Parse(record[:end]); err == nil {
				t.Fatalf("an evening cut at %d opens", end)
			}
		}
	}
}
