package drill

import (
	"testing"

	"github.com/tingpai/tingpai/internal/practice"
)

type memory struct {
	record string
	full   bool
}

func (m *memory) Load(string) string { return m.record }

func (m *memory) Save(_, record string) bool {
	if !m.full {
		m.record = record
	}
	return !m.full
}

const (
	released = "v=1&waits=7.12.9.0.0.2.1.0&discard=1.3.2.1.0.0.0.2"
	newer    = "v=3&waits=9.99.9"
)

func TestTheReleasedRecordOpensWhole(t *testing.T) {
	var s Screen
	s.Follow(&memory{record: released})
	track := s.Track()
	if track.Level() != 2 || track.Played != 12 || track.Right != 9 || s.Export() != released {
		t.Errorf("it opened as %s", s.Export())
	}
}

func TestPlansAreStoredInAVersionThatOlderTabsLeaveAlone(t *testing.T) {
	store, s := &memory{record: released}, Screen{Drill: practice.Plan}
	s.Follow(store)
	s.change(func(t *practice.Track) { t.SetLevel(1) })
	if want := "v=2" + released[3:] + "&plan=3.0.0.0.0.0.0.0"; store.record != want || practice.ReadProgress(want) != s.Progress {
		t.Errorf("stored %q", store.record)
	}
}

func TestAnImportKeepsTheLongerPracticeOfEachDrill(t *testing.T) {
	for _, c := range []struct{ here, backup, want string }{
		{"", released, released},
		{"v=1&waits=1.1.1&discard=9.20.15", released, "v=1&waits=7.12.9.0.0.2.1.0&discard=9.20.15.0.0.0.0.0"},
		{released, "", released},
		{newer, released, newer},
		{released, newer, released},
		{"", newer, newer},
	} {
		var s Screen
		store := &memory{record: c.here}
		s.Follow(store)
		s.Import(c.backup)
		if store.record != c.want {
			t.Errorf("%q with the backup %q is %q, want %q", c.here, c.backup, store.record, c.want)
		}
	}
}

func TestAnExportHasProgressThatCouldNotBeSaved(t *testing.T) {
	var s Screen
	s.Follow(&memory{full: true})
	s.change(func(t *practice.Track) { t.SetLevel(2) })
	if got := s.Export(); got != "v=1&waits=6.0.0.0.0.0.0.0&discard=0.0.0.0.0.0.0.0" {
		t.Errorf("exported %q", got)
	}
}
