package session

import (
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/text"
)

// The records are stored apart, so that a tab writes only what it changed.
const (
	settingsRecord = iota
	tablesRecord
	gameRecord
	ruleSetsRecord

	recordCount
)

type records [recordCount]string

var recordKeys = records{settingsRecord: "tingpai.settings", tablesRecord: "tingpai.tables", gameRecord: "tingpai.game", ruleSetsRecord: "tingpai.rule-sets"}

// formatOneKey held everything in one line. It is read once, and never written.
const formatOneKey = "tingpai"

// Trouble is why the player's game is not being saved.
type Trouble uint8

// The troubles.
const (
	Saving      Trouble = iota // there is none
	Refused                    // the browser refuses writes
	NewerFormat                // a later release wrote the records
)

type storage struct {
	store   ledger.Store
	stored  records // as they were last read or written
	saved   records // this tab's state at that time
	trouble Trouble
	heeded  Trouble
}

// Trouble returns what the player has yet to be told about saving.
func (s *Session) Trouble() Trouble {
	if s.storage.trouble == s.storage.heeded {
		return Saving
	}
	return s.storage.trouble
}

// HeedTrouble closes the notice about saving.
type HeedTrouble struct{}

func (HeedTrouble) apply(s *Session) { s.storage.heeded = s.storage.trouble }

// load reads the records, and notes whether a newer release wrote any.
func (st *storage) load() (stored records) {
	for i, key := range recordKeys {
		if stored[i] = st.store.Load(key); versionOf(stored[i]) > format {
			st.trouble = NewerFormat
		}
	}
	return stored
}

func (s *Session) records() records {
	return records{s.settings.record(), s.own.tablesRecord(), s.own.gameRecord(), recordOfRuleSets(s.ruleSets)}
}

// restore reads the saved state, and brings format 1 over if that is all there is.
func (s *Session) restore(store ledger.Store) {
	s.storage.store, s.book = store, ledger.NewBook(store)
	s.Scoresheet.Setup.Count = ledger.MostPlayers
	s.storage.saved = s.records()
	Sync{}.apply(s)
	if old := s.storage.store.Load(formatOneKey); s.storage.stored == (records{}) && versionOf(old) == 1 {
		query := game.ParseQuery(old)
		g, err := query.Game()
		s.settings, s.own = readSettings(query), newDesk(g)
		s.reportDamage(err)
	}
}

func (s *Session) reportDamage(err error) {
	if err != nil {
		s.Problem = Problem{Message: s.Voice().Say(text.BrokenSave, s.Voice().Error(err))}
	}
}

// Sync takes up what another tab has saved.
type Sync struct{}

func (Sync) apply(s *Session) {
	st := &s.storage
	if st.store == nil {
		return
	}
	s.followBook()
	s.followProgress()
	before := st.stored
	if st.stored = st.load(); st.trouble == NewerFormat {
		return
	}
	// A record that has vanished is no news: this tab writes it again at its next action.
	latest, changed := s.records(), false
	for i, record := range st.stored {
		if record == "" && before[i] != "" {
			st.saved[i] = ""
		} else if record != before[i] {
			latest[i], changed = record, true
		}
	}
	if changed {
		s.follow(latest)
	}
}

func (s *Session) follow(latest records) {
	before := s.own.Game
	s.settings = readSettings(game.ParseQuery(firstLine(latest[settingsRecord])))
	s.ruleSets = readRuleSets(latest[ruleSetsRecord])
	own, err := readDesk(latest[tablesRecord], latest[gameRecord])
	s.own = own
	s.reportDamage(err)
	s.storage.saved = s.records()
	if s.guest == nil && own.Game != before {
		s.draft, s.dismissed = draft{}, nil // the field's text is of the old hand
		s.resetView()
	}
}

// save writes the records that have changed.
func (s *Session) save() {
	st := &s.storage
	if st.store == nil || st.trouble == NewerFormat {
		return
	}
	now := s.records()
	if now == st.saved {
		return
	}
	// A newer release may have been at work in another tab.
	if st.load(); st.trouble == NewerFormat {
		return
	}
	st.trouble = Saving
	for i, record := range now {
		switch {
		case record == st.saved[i]:
		case st.store.Save(recordKeys[i], record):
			st.stored[i], st.saved[i] = record, record
		default:
			st.trouble = Refused
		}
	}
}
