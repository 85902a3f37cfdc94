package app

import (
	"errors"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

const undoDepth = 200

// state is all that the page knows. It is plain Go and never touches the browser.
type state struct {
	game     game.Game
	analysis *engine.Analysis // nil while the game does not fit its rules
	misfit   error
	history  []game.Game

	// own is the game that is saved. One opened from a link replaces it only
	// once the player changes it.
	own      game.Game
	settings settings
	linked   settings // what the link asks for, which outranks the settings
	embedded bool
	device   device

	mode     mode
	sheet    sheet
	term     text.Term // what sheetTerm explains
	openWait engine.TileSet
	expanded bool // all readings or all discards are shown

	typing  bool // the text field has the player's own spelling
	typedIn bool // and that spell of typing has its entry in the history
	problem problem
	toast   string
}

func newState(browserLanguage text.Language) *state {
	s := &state{own: game.New(engine.Family), device: device{language: browserLanguage}}
	s.show(s.own)
	return s
}

// show makes g the game on the screen.
func (s *state) show(g game.Game) {
	s.game = g
	s.analysis, s.misfit = g.Analyze()
	s.openWait, s.expanded, s.problem = 0, false, problem{}
}

// visit shows g so that Undo can return.
func (s *state) visit(g game.Game) {
	if g == s.game {
		return
	}
	if len(s.history) == undoDepth {
		s.history = s.history[:copy(s.history, s.history[1:])]
	}
	s.history = append(s.history, s.game)
	s.show(g)
}

// play makes a move on the game, or says why it cannot be made.
func (s *state) play(move func(*game.Game) error) bool {
	next := s.game
	if err := move(&next); err != nil {
		s.toast = s.refusal(err)
		return false
	}
	s.typing, s.problem = false, problem{}
	s.visit(next)
	s.own = next
	return true
}

func (s *state) edit(change func(*game.Game)) {
	s.play(func(g *game.Game) error { change(g); return nil })
}

func (s *state) refusal(err error) string {
	switch {
	case is(err, engine.NotASet):
		return "" // the key is dimmed, and the prompt says what to tap
	case !is(err, engine.TooManyTiles):
		return s.language().Error(err)
	case s.mode.declares():
		return s.language().Say(text.CannotCall)
	default:
		return s.language().Say(text.HandFull)
	}
}

func is(err error, reason engine.Reason) bool {
	refusal, ok := errors.AsType[*engine.Error](err)
	return ok && refusal.Reason == reason
}

func (s *state) undo() {
	if last := len(s.history) - 1; last >= 0 {
		s.show(s.history[last])
		s.history, s.own, s.typing, s.mode = s.history[:last], s.game, false, modeHand
	}
}

// apply carries out an action. One that makes no sense does nothing.
func (s *state) apply(a action) {
	v, argument := a.split()
	if s.device.report(v, argument) {
		return
	}
	s.toast = ""
	switch v {
	case doKey, doDraw, doRemove, doDiscard, doUnsee, doWait:
		if tiles, _ := engine.ParseTiles(argument); len(tiles) == 1 {
			s.applyToTile(v, tiles[0])
		}
	case doUndeclare:
		if hand, _ := engine.ParseHand(argument); len(hand.Melds()) == 1 {
			s.edit(func(g *game.Game) { g.Hand = g.Hand.WithoutMeld(hand.Melds()[0]) })
		}
	case doLoad:
		s.play(func(g *game.Game) (err error) {
			g.Clear()
			g.Hand, err = engine.ParseHand(argument)
			return err
		})
	case doPreset:
		if preset, ok := engine.LookupPreset(argument); ok && preset != s.game.Preset {
			s.edit(func(g *game.Game) { s.returnTo(preset, g) })
		}
	case doOption:
		key, value, _ := strings.Cut(argument, "=")
		if option, ok := game.Lookup(game.Key(key)); ok {
			s.play(func(g *game.Game) error { return option.Set(g, value) })
		}
	case doNoWild:
		s.edit(func(g *game.Game) { g.NameWild(0) })
		s.mode = modeHand
	case doClear:
		s.edit((*game.Game).Clear)
		s.mode = modeHand
	case doUndo:
		s.undo()
	case doLink:
		s.openLink(argument, "")
	case doSetting:
		s.choose(game.ParseQuery(argument))
	default:
		s.applyToView(v, argument)
	}
}

// returnTo chooses a preset with the house rules that it last had, so that a
// look at another rule set costs nothing.
func (s *state) returnTo(preset engine.Preset, g *game.Game) {
	g.Choose(preset)
	for i := len(s.history) - 1; i >= 0; i-- {
		if earlier := &s.history[i]; earlier.Preset == preset {
			if earlier.Customised() {
				g.House, g.Indicator, g.Pointing = earlier.House, earlier.Indicator, earlier.Pointing
			}
			return
		}
	}
}

func (s *state) applyToTile(v verb, t engine.Tile) {
	switch v {
	case doKey:
		s.press(t)
	case doDraw:
		s.play(func(g *game.Game) error { return g.Add(t) })
	case doRemove:
		s.edit(func(g *game.Game) { g.Hand = g.Hand.Without(t) })
	case doDiscard:
		s.edit(func(g *game.Game) { g.Discard(t) })
	case doUnsee:
		if t < engine.Kinds {
			s.edit(func(g *game.Game) { g.Unsee(t) })
		}
	default:
		s.openWait, s.expanded = engine.SetOf(t)&^s.openWait, false
	}
}

func (s *state) applyToView(v verb, argument string) {
	switch v {
	case doMode:
		s.mode, s.sheet = numbered(argument, modeCount), noSheet
	case doSheet:
		s.sheet = numbered(argument, sheetCount)
	case doExplain:
		s.sheet, s.term = sheetTerm, numbered(argument, text.TermCount)
	case doExpand:
		s.expanded = !s.expanded
	case doCopied:
		s.copied(argument == game.On)
	default:
	}
}

// copied tells how copying the link or the embedding code went.
func (s *state) copied(ok bool) {
	switch {
	case ok && s.sheet == noSheet:
		s.toast = s.language().Say(text.LinkCopied)
	case ok:
		s.toast = s.language().Say(text.Copied)
	case s.sheet == noSheet:
		s.sheet = sheetLink
	default:
		s.toast = s.language().Say(text.CopyByHand)
	}
}
