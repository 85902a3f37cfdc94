package report

import (
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/text"
)

// mostNamedWaits is as many as fit in a phone's headline.
const mostNamedWaits = 3

// Headline is an answer in a few words, and the figure that goes with it.
type Headline struct {
	Words, Figure string
	exclaims      bool // the words end in their own mark
}

// Sentence joins a headline into one sentence.
func (r *Report) Sentence(h Headline) string {
	switch {
	case h.exclaims:
		return h.Words
	case h.Figure == "":
		return r.Voice.Say(text.Alone, h.Words)
	}
	return r.Voice.Say(text.WithFigure, h.Words, h.Figure)
}

// Headline is the progress of an unfinished hand, and otherwise the answer.
func (r *Report) Headline() Headline {
	if !r.Unfinished() {
		return r.answer()
	}
	held, whole := r.Game.Hand.Len(), r.Game.Holding()
	return Headline{Words: r.Voice.Count(text.Progress, held, strconv.Itoa(whole)), Figure: r.Voice.Count(text.ToGo, whole-held)}
}

// Provisional is the answer for an unfinished hand, or "".
func (r *Report) Provisional() string {
	if !r.Unfinished() || !r.Answered() {
		return ""
	}
	sentence := r.Sentence(r.answer())
	if first := sentence[0]; first >= 'A' && first <= 'Z' {
		sentence = strings.ToLower(sentence[:1]) + sentence[1:]
	}
	return r.Voice.Say(text.IfLaidDown, sentence)
}

func (r *Report) answer() Headline {
	v := r.Voice
	switch r.Kind {
	case Misfit:
		return Headline{Words: v.Error(r.Err), exclaims: true}
	case Entering:
		return Headline{Words: v.Say(text.OneMore)}
	case Far:
		return Headline{Words: r.Distance(r.Shanten), Figure: v.Count(text.UsefulLeft, r.Position.Left(r.Improving))}
	case Ready:
		return r.waiting()
	case Discarding:
		return r.discarding()
	case Complete:
	}
	switch {
	case r.MissingSets > 0, r.Unchecked() != "":
		return Headline{Words: v.Say(text.ShapeIsWhole)}
	case r.Game.SelfDraw:
		return Headline{Words: v.Say(text.WonByDraw), exclaims: true}
	}
	return Headline{Words: v.Say(text.Won), exclaims: true}
}

func (r *Report) discarding() Headline {
	v, best := r.Voice, r.Advice[0]
	switch {
	case best.Shanten > engine.Ready:
		return Headline{Words: v.Say(text.DiscardTile, v.Tile(best.Tile))}
	case r.Game.Drawn.Has(best.Tile):
		return Headline{Words: v.Say(text.StillReady, v.Tile(best.Tile))}
	}
	return Headline{Words: v.Say(text.DiscardTile, v.Tile(best.Tile)), Figure: v.Say(text.ThenReady)}
}

func (r *Report) waiting() Headline {
	v := r.Voice
	h := Headline{Figure: v.Count(text.StillLeft, r.Position.Left(r.Improving))}
	natural := r.Improving &^ r.Game.Rules().Wild
	switch {
	case r.Improving == 0:
		return Headline{Words: v.Say(text.NothingToDraw)}
	case r.AnyTile:
		h.Words = v.Say(text.WaitingForAny)
	case natural.Len() > mostNamedWaits:
		h.Words = v.Count(text.WaitingKinds, r.Improving.Len())
	case natural == 0:
		h.Words = v.Say(text.WaitingFor, v.Say(text.AWildcard))
	case natural == r.Improving:
		h.Words = v.Say(text.WaitingFor, v.AnyOf(natural.Slice()))
	default:
		h.Words = v.Say(text.WaitingFor, v.Say(text.OrWildcard, v.AnyOf(natural.Slice())))
	}
	return h
}
