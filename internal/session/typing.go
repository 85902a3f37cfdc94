package session

import (
	"errors"
	"slices"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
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
	if !s.Mode.addsToHand() {
		return ""
	}
	return s.desk().game.Hand.String()
}

// Type reports the field's text, and opens the field.
type Type struct{ Text string }

func (a Type) apply(s *Session) {
	s.draft.open, s.draft.text = true, a.Text
	s.Toast, s.Problem, s.Panel = "", Problem{}, Panel{}
	switch g, err := s.read(a.Text); {
	case err == nil:
		s.draft.preview = &g
	case !unfinished(a.Text, err):
		s.refuseText(err)
	}
}

// unfinished reports whether more typing could mend the error.
func unfinished(typed string, err error) bool {
	refusal, ok := errors.AsType[*engine.Error](err)
	return ok && (refusal.Reason == engine.MissingSuit || refusal.Reason == engine.StrayBracket) &&
		strings.HasSuffix(strings.TrimSpace(typed), strings.TrimSpace(refusal.Text))
}

func (s *Session) refuseText(err error) {
	message := s.Voice().Error(err)
	if errors.Is(err, errOneTileOnly) {
		message = s.Voice().Say(text.OneTileOnly)
	}
	s.draft.preview, s.Problem = nil, Problem{Message: message, NoHand: true}
}

// Submit takes the field's text. If it cannot be read, the field stays open with the reason.
type Submit struct{}

func (Submit) apply(s *Session) {
	typed := s.draft.text
	g, err := s.read(typed)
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

var errOneTileOnly = errors.New("the prompt takes one tile or one set")

// read returns the game that the text would make. Text answers the prompt, if there is one.
func (s *Session) read(typed string) (game.Game, error) {
	g := s.desk().game
	if len(typed) > engine.MaxText {
		return g, &engine.Error{Reason: engine.TooLong, Limit: engine.MaxText}
	}
	if link := game.ParseLink(typed); link.HasGame() {
		linked, err := link.Game()
		if game.HandWasRead(err) {
			err = nil // the visit will name the option
		}
		return linked, err
	}
	if strings.TrimSpace(typed) == "" {
		return g, nil
	}
	if !s.Mode.addsToHand() {
		err := s.Mode.answer(&g, typed)
		return g, err
	}
	entry, err := engine.ParseEntry(typed)
	if err == nil {
		err = g.Replace(entry)
	}
	if err == nil {
		_, err = g.Reconcile("")
	}
	if err == nil && g.Hand != s.desk().game.Hand {
		g.PresumeDraw()
	}
	return g, err
}

// answer makes the mode's move with typed tiles.
func (m Mode) answer(g *game.Game, typed string) error {
	tiles, err := engine.ParseTiles(typed)
	if err != nil || len(tiles) == 0 {
		return err
	}
	slices.Sort(tiles)
	if m == ModeChow && len(tiles) == 3 {
		if run, err := engine.NewHonourRun(tiles[0], tiles[1], tiles[2]); err == nil {
			return g.Declare(run)
		}
	}
	switch meld, _ := m.meld(tiles[0]); {
	case m == ModeWild:
		return g.NameWild(engine.SetOf(tiles...).Without(engine.Joker))
	case m.declares() && slices.Equal(meld.Tiles(), tiles):
		tiles = tiles[:1]
	case len(tiles) > 1 && !m.Lasts() && m != ModeMoreWild:
		return errOneTileOnly
	}
	for _, t := range tiles {
		if err := m.move(g, t); err != nil {
			return err
		}
	}
	return nil
}
