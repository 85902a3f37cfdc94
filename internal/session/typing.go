package session

import (
	"errors"
	"strings"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/session/play"
	"github.com/tingpai/tingpai/internal/text"
)

// draft is the notation field. Its text changes no game until it is submitted,
// so that the readable start of a mistyped hand is never kept.
type draft struct {
	open    bool
	text    string
	preview *game.Game // what the text would make
}

// Typing reports whether the notation field is open.
func (s *Session) Typing() bool { return s.draft.open }

// FieldText is what the field holds when it opens.
func (s *Session) FieldText() string {
	if !s.Mode.AddsToHand() {
		return ""
	}
	return s.desk().Game.Notation()
}

// Type reports the field's text, and opens the field.
type Type struct{ Text string }

func (a Type) apply(s *Session) {
	s.draft.open, s.draft.text = true, a.Text
	s.Toast, s.Problem, s.Panel = "", Problem{}, Panel{}
	switch g, err := s.Mode.Read(s.desk().Game, a.Text); {
	case err == nil:
		s.draft.preview = &g
	case !play.Unfinished(a.Text, err):
		s.refuseText(err)
	}
}

func (s *Session) refuseText(err error) {
	message := s.Voice().Error(err)
	if errors.Is(err, play.ErrOneTileOnly) {
		message = s.Voice().Say(text.OneTileOnly)
	}
	s.draft.preview, s.Problem = nil, Problem{Message: message, NoHand: true}
}

// Submit takes the field's text. If it cannot be read, the field stays open with the reason.
type Submit struct{}

func (Submit) apply(s *Session) {
	typed := s.draft.text
	g, err := s.Mode.Read(s.desk().Game, typed)
	if err != nil && s.draft.open {
		s.refuseText(err)
		return
	}
	s.draft, s.Problem = draft{}, Problem{}
	switch link := game.ParseLink(typed); {
	case link.HasGame():
		s.visit(link)
	case strings.TrimSpace(typed) != "":
		s.edit(func(next *game.Game) { *next = g })
		if !s.Mode.Lasts() {
			s.Mode = ModeHand
		}
	}
}

// leaveField keeps what the player can see to have been read, and drops anything else.
func (s *Session) leaveField() {
	if s.draft.open {
		Submit{}.apply(s)
		s.draft = draft{}
	}
}
