// Package session is all that the page knows: the player's game, a guest game
// from a link, undo, settings, what is open, and how all that is saved. It is
// plain Go, and changes only through [Session.Do].
package session

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session/rulesets"
	"github.com/tingpai/tingpai/internal/store"
	"github.com/tingpai/tingpai/internal/text"
)

// Action is something that the player or the browser does. Actions are
// comparable values, and one that makes no sense does nothing.
type Action interface{ apply(*Session) }

// Input is the action of a text box, which is yet to be given the text.
type Input interface {
	Action
	Fill(typed string) Action
}

// Session is the state of one tab.
type Session struct {
	View

	own   desk
	guest *desk // a link's game, which is never saved over own
	// dismissed is a guest that was played on and then left. Until the next move, Undo returns to it.
	dismissed *desk

	browserLanguage text.Language
	spoken          text.Language
	settings        Settings
	linked          Settings // what the link asks for, which outranks the settings
	embedded        bool
	frame           frame

	ruleSets rulesets.List
	book     *ledger.Book
	practice Practice
	storage  storage
	draft    draft
	asked    Action // what was awaiting a second tap when this action came
	report   *report.Report
}

// Start is what a tab begins with.
type Start struct {
	Store    store.Store
	Language text.Language // the browser's
	Address  string
	Tab      string // what [Session.Tab] gave for this history entry, if anything
}

// New restores the saved state, then opens the address.
func New(start Start) *Session {
	s := &Session{own: newDesk(game.New(engine.Family)), browserLanguage: start.Language}
	// An embedded page neither reads nor writes the visitor's state.
	if s.embedded = game.ParseLink(start.Address)[keyEmbed] == game.On; !s.embedded && start.Store != nil {
		s.restore(start.Store)
	}
	s.open(Navigate{start.Address, start.Tab}, true)
	s.sitAtTable()
	s.save()
	return s
}

// Do carries out an action and saves what it changed.
func (s *Session) Do(a Action) {
	switch a.(type) {
	case Sync, Type, Submit, Cancel, Hush, Learn:
	default:
		s.leaveField()
		s.Toast, s.Outcome, s.Problem = "", "", Problem{}
		s.asked, s.Confirming = s.Confirming, nil
	}
	a.apply(s)
	s.sitAtTable()
	if _, follows := a.(Sync); !follows {
		s.save()
	}
}

func (s *Session) desk() *desk {
	if s.guest != nil {
		return s.guest
	}
	return &s.own
}

// Game is the game on the screen. While the player types, it is what the text would make.
func (s *Session) Game() *game.Game {
	if s.draft.preview != nil {
		return s.draft.preview
	}
	return &s.desk().Game
}

// Report answers the game on the screen. It is the same report until the game or the voice changes.
func (s *Session) Report() *report.Report {
	if g, voice := s.Game(), s.Voice(); s.report == nil || s.report.Game != *g || s.report.Voice != voice {
		s.report = report.New(*g, voice)
	}
	s.weigh(s.report)
	return s.report
}

// Voice is the language in force, in the words of the rule set's players.
func (s *Session) Voice() text.Voice { return s.Language().At(s.Game().Preset) }

// Embedded reports whether the page is a frame in another site.
func (s *Session) Embedded() bool { return s.embedded }

// Guest reports whether the game is a link's, with the player's own behind it.
func (s *Session) Guest() bool { return s.guest != nil && !s.embedded }

// CanUndo reports whether there is a move to take back.
func (s *Session) CanUndo() bool { return s.desk().Steps() > 0 || s.dismissed != nil }
