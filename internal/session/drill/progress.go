package drill

import (
	"strconv"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/practice"
)

// Key is where the progress is stored.
const Key = "tingpai.practice"

// Store is the browser's storage, which other tabs share.
type Store interface {
	Load(key string) string // "" if there is nothing
	Save(key, value string) (ok bool)
}

// Trouble is why the progress is not being saved.
type Trouble uint8

// The troubles.
const (
	Saving      Trouble = iota // there is none
	Refused                    // the browser refuses writes
	NewerFormat                // a later release wrote the record
)

// Follow takes up what a store has, and saves there from now on.
func (s *Screen) Follow(store Store) {
	s.store = store
	s.follow()
}

// follow takes up what is saved, if it has changed. A record that has vanished is no news.
func (s *Screen) follow() {
	if s.store == nil {
		return
	}
	record := s.store.Load(Key)
	switch {
	case isNewer(record):
		s.Trouble = NewerFormat
	case record != s.stored && record != "":
		s.Progress, s.stored = practice.ReadProgress(record), record
	}
}

func isNewer(record string) bool {
	version, _ := strconv.Atoi(game.ParseQuery(record)["v"])
	return version > practice.Format
}

// change alters the latest progress, which may be another tab's, and saves it.
func (s *Screen) change(alter func(*practice.Track)) {
	s.follow()
	alter(s.Track())
	s.save()
}

func (s *Screen) save() {
	if s.store == nil || s.Trouble == NewerFormat {
		return
	}
	record := s.Progress.String()
	s.Trouble = Refused
	if s.store.Save(Key, record) {
		s.stored, s.Trouble = record, Saving
	}
}

// Export is the record for a backup, with any progress that the browser has not saved.
func (s *Screen) Export() string {
	s.follow()
	switch {
	case s.Trouble == NewerFormat:
		return s.store.Load(Key)
	case s.Progress == practice.Progress{}:
		return ""
	}
	return s.Progress.String()
}

// Import takes from a backup's record each drill that is untouched here, or has had more answers there.
func (s *Screen) Import(record string) {
	s.follow()
	if isNewer(record) {
		if s.store != nil && s.store.Load(Key) == "" {
			s.store.Save(Key, record) // for the release that can read it
			s.follow()
		}
		return
	}
	before := s.Progress
	for drill, track := range practice.ReadProgress(record) {
		if before[drill] == (practice.Track{}) || track.Played > before[drill].Played {
			s.Progress[drill] = track
		}
	}
	if s.Progress != before {
		s.save()
	}
}
