package app

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// problem is input that could not be read. It stays until the next change.
type problem struct {
	frame *text.Phrase // says where the input came from, if not the text field
	err   error
	// early says that the player may just not have finished the word.
	early bool
	stray string // a fragment that names nothing
}

// typed takes the text field's content. Text that cannot be read leaves the
// hand alone, and one spell of typing is one step of Undo.
func (s *state) typed(field string) {
	s.toast = ""
	if link := game.InLink(field); link != nil {
		s.openGame(link, &text.BrokenLink)
		s.own = s.game
		return
	}
	if !s.typing {
		s.typing, s.typedIn = true, false
	}
	next := s.game
	var err error
	switch next.Hand, err = engine.ParseHand(field); {
	case err != nil:
		s.problem = problem{err: err, early: is(err, engine.MissingSuit) || is(err, engine.StrayBracket)}
		return
	case s.typedIn || next == s.game:
		s.show(next)
	default:
		s.visit(next)
		s.typedIn = true
	}
	s.own = next
}

// leaveField lets the field show the hand as it was read, unless the player's
// text is still needed to mend it.
func (s *state) leaveField() {
	s.typing, s.problem.early = s.typing && s.problem.err != nil, false
}

func (s *state) problemText() string {
	lang, p := s.language(), s.problem
	switch {
	case p.stray != "":
		return lang.Say(text.BrokenLink, lang.Say(text.NoHandIn, text.Printable(p.stray)))
	case p.err == nil, p.early:
		return ""
	case p.frame == nil:
		return lang.Error(p.err)
	default:
		return lang.Say(*p.frame, lang.Error(p.err))
	}
}
