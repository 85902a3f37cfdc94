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
	must(t, book.Start(Table{Count: 4}, 100))
	return store, book
}

func note(t *testing.T, b *Book, words string) {
	t.Helper()
	must(t, b.Change(func(e *Evening) error { return e.Record(rowOf(t, e, "family", "draw note="+words)) }))
}

// checkStored compares the notes of each stored evening, the open one first.
func checkStored(t *testing.T, store *memory, want ...string) {
	t.Helper()
	evenings, _ := NewBook(store).Evenings()
	got := make([]string, len(evenings))
	for i, e := range evenings {
		for _, row := range e.Rows {
			got[i] += row.Note
		}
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
	one.Undo()
	checkStored(t, store, "ab")
	note(t, one, "c")
	two.Undo()
	checkStored(t, store, "abc")
	one.Undo()
	one.Undo()
	checkStored(t, store, "ab")
}

func TestRefusedWritesAreToldAndMadeUp(t *testing.T) {
	store, book := started(t)
	store.refuses = everyKey
	note(t, book, "a")
	if book.Sync(); !errors.Is(book.Trouble, ErrUnsaved) || len(book.Open.Rows) != 1 || !errors.Is(book.Close(), ErrUnsaved) {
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
	one.Undo()
	checkStored(t, store, "a", "b")
}

func TestWhatCannotBeReadIsNeverOverwritten(t *testing.T) {
	for record, want := range map[string]error{"v=1&evening=100&play": ErrDamaged, "v=2&evening=100": ErrNewer, "\x00": ErrDamaged} {
		store, book := started(t)
		store.items["tingpai.ledger.100"] = record
		if err := book.Change(func(*Evening) error { return nil }); err == nil || !errors.Is(book.Trouble, want) {
			t.Errorf("%q: %v, and the trouble is %v", record, err, book.Trouble)
		}
		must(t, book.Start(Table{Count: 2}, 100))
		_, err := book.Import([]*Evening{{ID: 100, Table: Table{Count: 3}}})
		must(t, err)
		if evenings, unreadable := book.Evenings(); store.items["tingpai.ledger.100"] != record || len(evenings) != 2 || unreadable != 1 {
			t.Errorf("%q became %q", record, store.items)
		}
	}
}

func TestAPointerThatCannotBeReadIsKept(t *testing.T) {
	store := newMemory()
	for _, damage := range []string{"first", "second"} {
		store.items[openKey] = damage
		must(t, NewBook(store).Close())
	}
	store.items[openKey] = "v=2"
	err := NewBook(store).Start(Table{Count: 2}, 1)
	if kept := slices.Sorted(maps.Values(store.items)); !errors.Is(err, ErrNewer) || !slices.Equal(kept, []string{"first", "second", "v=2"}) {
		t.Errorf("%v, and storage has %q", err, kept)
	}
}

func TestPastEveningsAreReopenedAndDeleted(t *testing.T) {
	store, book := started(t)
	note(t, book, "a")
	must(t, book.Start(Table{Count: 2}, 100))
	note(t, book, "b")
	must(t, book.Reopen(100))
	note(t, book, "c")
	checkStored(t, store, "ac", "b")
	must(t, book.Delete(100))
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
	for _, e := range []*Evening{book.Open, backup.Evenings[0]} {
		checkTotals(t, e, Points{-4879, -1864, 3458, 2285}, 1)
		if e.Table != (Table{4, [4]string{"老王", "=1+1", "<b>"}, 3, 5000}) || e.Turn().Dealer != 2 || e.Turn().Repeats != 1 {
			t.Errorf("the table is %v at %v", e.Table, e.Turn())
		}
		for _, row := range e.Rows { // a field whose key had changed would be lost, and the price with it
			if line, _ := e.Preview(row); line.Row == nil || line.Paid != row.Paid {
				t.Errorf("%s no longer pays as it did", &row)
			}
		}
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
		strings.Replace(file, "v=1", "v=2", 1): ErrNewer, strings.Replace(file, "me=3", "me=2", 1): ErrDamaged,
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
	record := fixture(t, "evening-1.txt")
	for end := range len(record) {
		if _, err := Parse(record[:end]); err == nil {
			t.Fatalf("an evening cut at %d opens", end)
		}
	}
}
