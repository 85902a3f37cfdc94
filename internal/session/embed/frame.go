// Package embed is how the page shows a hand in another site: the view that a
// frame's link asks for, and the reader's attempt at a quiz.
package embed

import (
	"net/url"
	"slices"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// Key marks the link of a frame.
const Key game.Key = "embed"

const keyView game.Key = "view"

// View is how much of a hand a frame shows.
type View uint8

// The views.
const (
	Calculator View = iota
	Hand
	Answer
	Quiz
)

var viewIDs = []string{"", "hand", "answer", "quiz"}

// Pairs are what a link needs to be a frame with this view.
func (v View) Pairs() string { return Frame{asked: viewIDs[v]}.Pairs() }

// Frame is what a link asks of a frame. The zero Frame is the whole calculator.
type Frame struct {
	asked    string // the view, as written
	unread   error  // why the game could not be read in full
	handless bool
}

// Read takes a frame from its link.
func Read(link game.Query) Frame {
	f := Frame{asked: link[keyView]}
	if f.IsArticle() {
		f.handless = !link.Has(game.KeyHand)
		_, f.unread = link.Game()
	}
	return f
}

// Pairs are the frame's part of its link.
func (f Frame) Pairs() string {
	pairs := "&" + string(Key) + "=" + game.On
	if f.IsArticle() {
		pairs += "&" + string(keyView) + "=" + url.QueryEscape(f.asked)
	}
	return pairs
}

// IsArticle reports whether the frame shows a hand without the calculator.
func (f Frame) IsArticle() bool { return f.asked != "" }

// View is the one asked for, if it is known.
func (f Frame) View() View { return View(max(0, slices.Index(viewIDs, f.asked))) }

// Fault says why there is nothing to show, or is "". An option that cannot be
// read counts too: the reader would get an answer that the author did not mean.
func (f Frame) Fault(v text.Voice, g *game.Game) string {
	switch {
	case f.IsArticle() && f.View() == Calculator:
		return v.Say(text.UnknownView, text.Printable(f.asked))
	case f.unread != nil:
		return v.Say(text.BrokenLink, v.Error(f.unread))
	case f.handless, g.Hand.Len() == 0:
		return v.Say(text.NothingToShow)
	}
	return ""
}
