package session

import (
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/session/scoresheet"
	"github.com/tingpai/tingpai/internal/store"
	"github.com/tingpai/tingpai/internal/text"
)

type storage struct {
	store.Keeper
	heeded store.Trouble
}

// Trouble returns what the player has yet to be told about saving.
func (s *Session) Trouble() store.Trouble {
	if s.storage.Trouble == s.storage.heeded {
		return store.Saving
	}
	return s.storage.Trouble
}

// HeedTrouble closes the notice about saving.
type HeedTrouble struct{}

func (HeedTrouble) apply(s *Session) { s.storage.heeded = s.storage.Trouble }

func (s *Session) records() store.Records {
	return store.Records{
		store.Settings: store.FormatPair + s.settings.pairs(), store.Tables: s.own.tablesRecord(),
		store.Game: s.own.gameRecord(), store.RuleSets: recordOfRuleSets(s.ruleSets),
	}
}

func (s *Session) save() {
	if s.storage.Store != nil {
		s.storage.Save(s.records())
	}
}

// restore reads the saved state, and brings format 1 over if that is all there is.
func (s *Session) restore(from store.Store) {
	s.storage.Store, s.book = from, ledger.NewBook(from)
	s.Scoresheet = scoresheet.New(s.book)
	s.storage.Agree(s.records())
	Sync{}.apply(s)
	old := from.Load(store.FormatOneKey)
	if s.storage.Empty() && store.VersionOf(old) == 1 {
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
	if s.storage.Store == nil {
		return
	}
	s.Scoresheet.Sync()
	s.followProgress()
	latest, changed := s.storage.Follow(s.records())
	if !changed {
		return
	}
	before := s.own.Game
	s.settings = readSettings(game.ParseQuery(store.FirstLine(latest[store.Settings])))
	s.ruleSets = readRuleSets(latest[store.RuleSets])
	own, err := readDesk(latest[store.Tables], latest[store.Game])
	s.own = own
	s.reportDamage(err)
	s.seat(&s.own.Game)
	s.storage.Agree(s.records())
	if s.guest == nil && s.own.Game != before {
		s.draft, s.dismissed = draft{}, nil // the field's text is of the old hand
		s.resetView()
	}
}
