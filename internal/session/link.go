package session

import (
	"slices"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/practice"
	"github.com/tingpai/tingpai/internal/text"
)

// Navigate opens an address. Tab is what [Session.Tab] gave when the browser
// was last at this history entry, or "" for a new one.
type Navigate struct{ Address, Tab string }

func (a Navigate) apply(s *Session) { s.open(a, false) }

func (s *Session) open(a Navigate, reloaded bool) {
	link := game.ParseLink(a.Address)
	s.linked = readSettings(link).forLink()
	s.frame.open(link)
	s.Sheet, s.Panel, s.practice.landed = NoSheet, Panel{}, false
	_, fragment, _ := strings.Cut(a.Address, "#")
	switch {
	case s.resume(a.Tab, reloaded):
	case link.Has(practice.KeyPuzzle):
		s.visitPuzzle(link)
	case link.HasGame():
		s.visit(link)
	case fragment != "" && !link.Has(keyEmbed) && s.linked == (Settings{}):
		s.complain(s.Voice().Say(text.NoHandIn, text.Printable("#"+fragment)), true)
	case fragment == "":
		LeaveGuest{}.apply(s)
	}
}

func (s *Session) complain(cause string, noHand bool) {
	s.Problem = Problem{s.Voice().Say(text.BrokenLink, cause), noHand}
}

// visit shows a link's game as a guest. It is taken whole, never mixed with the
// player's house rules, so that sender and receiver see the same answer. An
// option that cannot be read is left out; a hand that cannot be read changes nothing.
func (s *Session) visit(link game.Query) {
	g, err := link.Game()
	if game.HandWasRead(err) {
		guest := newDesk(g)
		s.dismissed, s.Name = nil, ""
		if s.guest = &guest; !s.embedded && err == nil && s.isOwn(link, &g) {
			s.guest = nil
		}
		s.resetView()
	}
	if err != nil {
		s.complain(s.Voice().Error(err), !game.HandWasRead(err))
	}
}

// isOwn reports whether a link is the player's own address: that of their game,
// or a bookmark of the page as it was with no tiles.
func (s *Session) isOwn(link game.Query, g *game.Game) bool {
	if link.Has(game.KeyHand) && g.Hand == (engine.Hand{}) {
		return *g == game.New(engine.Family) || g.Preset == s.own.Game.Preset || slices.Contains(s.own.Recent(), g.Preset)
	}
	return g.Link() == s.own.Game.Link()
}

// LeaveGuest returns to the player's own game.
type LeaveGuest struct{}

func (LeaveGuest) apply(s *Session) {
	if s.Guest() {
		if s.guest.Steps() > 0 {
			s.dismissed = s.guest
		}
		s.guest, s.Name = nil, ""
		s.resetView()
	}
}

// KeepGuest makes the link's game the player's own. Undo brings the old one back.
type KeepGuest struct{}

func (KeepGuest) apply(s *Session) {
	if !s.Guest() {
		return
	}
	kept := s.guest.Game
	if kept.Name != "" {
		kept.Name = s.ruleSets.Adopt(kept)
	}
	if kept.Hand == (engine.Hand{}) && (s.guest.Steps() == 0 || s.own.Game.Hand != engine.Hand{}) {
		kept = s.own.Joining(kept) // a link to rules alone takes no tiles away
	}
	s.guest = nil
	s.keepDrafts(&kept)
	s.own.Advance(kept)
	s.edit(func(*game.Game) {}) // some facts may not hold under the new rules
	s.resetView()               // the link's prompt was for an empty hand
}

// Fragment is the page's own address, after the #.
func (s *Session) Fragment() string {
	fragment := s.desk().Game.Link()
	if s.puzzle() != nil {
		fragment = s.practice.Address()
	}
	fragment += s.linked.pairs()
	if s.embedded {
		fragment += s.frame.pairs()
	}
	return fragment
}

// SharedFragment is that of a link for someone else. An empty hand is left
// out, so that a link to a table's rules is not taken for a bookmark.
func (s *Session) SharedFragment() string {
	if puzzle := s.puzzle(); puzzle != nil {
		return puzzle.Link() + s.linked.pairs()
	}
	return strings.TrimPrefix(s.Game().Link(), string(game.KeyHand)+"=&") + s.linked.pairs()
}

// RulesFragment is that of a link to the table's rules alone.
func (s *Session) RulesFragment() string { return rulesOf(s.Named()) }
