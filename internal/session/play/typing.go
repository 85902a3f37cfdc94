package play

import (
	"errors"
	"slices"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

// ErrOneTileOnly says that several tiles were typed for a prompt that takes one.
var ErrOneTileOnly = errors.New("the prompt takes one tile or one set")

// Read returns the game that the text would make. Text answers the prompt, if there is one.
func (m Mode) Read(g game.Game, typed string) (game.Game, error) {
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
	if !m.AddsToHand() {
		err := m.answer(&g, typed)
		return g, err
	}
	err := g.Retype(typed)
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
	switch meld, _ := m.Meld(tiles[0]); {
	case m == ModeWild:
		return g.NameWild(engine.SetOf(tiles...).Without(engine.Joker))
	case m.Declares() && slices.Equal(meld.Tiles(), tiles):
		tiles = tiles[:1]
	case len(tiles) > 1 && !m.Lasts() && m != ModeMoreWild:
		return ErrOneTileOnly
	}
	for _, t := range tiles {
		if err := m.Move(g, t); err != nil {
			return err
		}
	}
	return nil
}

// Unfinished reports whether more typing could mend the error.
func Unfinished(typed string, err error) bool {
	refusal, ok := errors.AsType[*engine.Error](err)
	return ok && (refusal.Reason == engine.MissingSuit || refusal.Reason == engine.StrayBracket) &&
		strings.HasSuffix(strings.TrimSpace(typed), strings.TrimSpace(refusal.Text))
}
