package report

import (
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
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
	case h.exclaims && h.Figure == "":
		return h.Words
	case h.exclaims:
		return r.Voice.Sentences(h.Words, r.Voice.Say(text.Alone, h.Figure))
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
	h := Headline{Words: v.Say(text.Won), exclaims: true}
	if r.Score != nil && (r.Valued() || !r.Score.Wins()) {
		h.Figure = r.Plainly(r.Score.Full(v))
	}
	switch {
	case r.MissingSets > 0, r.Unchecked() != "", r.Pending():
		return Headline{Words: v.Say(text.ShapeIsWhole)}
	case r.CannotWin() && (r.Score.Why == score.SelfDrawOnly || r.Score.Why == score.WildDiscard):
		return Headline{Words: v.Say(text.DrawToWin)}
	case r.CannotWin():
		h.Words, h.exclaims = v.Say(text.NotAWin), false
	case r.Score != nil && r.Score.LeastOwed() > 0:
		h.Words = v.Say(text.Alone, v.Count(text.WinsIfEachOwes, r.Score.LeastOwed())) // the stop parts the two numbers
	case r.Game.SelfDraw:
		h.Words = v.Say(text.WonByDraw)
	}
	return h
}

// CannotWin reports whether the shape is complete or ready, and yet no win is allowed.
func (r *Report) CannotWin() bool {
	return r.Score != nil && !r.Score.Wins() || r.Kind == Ready && r.Improving != 0 && r.Winning() == 0
}

func (r *Report) discarding() Headline {
	v, best := r.Voice, r.Best()
	switch {
	case r.Weighing():
		return Headline{Words: v.Say(text.ChoosingDiscard), exclaims: true}
	case best.Shanten > engine.Ready, r.Useful(best) == 0 && best.Improving != 0:
		return Headline{Words: v.Say(r.Throwing(best.Tile), v.Tile(best.Tile))}
	case r.Game.Drawn.Has(best.Tile) && r.ToLay() == 0:
		return Headline{Words: v.Say(text.StillReady, v.Tile(best.Tile))}
	}
	return Headline{Words: v.Say(r.Throwing(best.Tile), v.Tile(best.Tile)), Figure: v.Say(text.ThenReady)}
}

func (r *Report) waiting() Headline {
	v, winning := r.Voice, r.Winning()
	h := Headline{Figure: v.Count(text.StillLeft, r.Position.Left(winning))}
	natural := winning &^ r.Game.Rules().Wild
	switch {
	case r.Improving == 0:
		return Headline{Words: v.Say(text.NothingToDraw)}
	case winning == 0:
		return Headline{Words: v.Say(text.ReadyNoWin)}
	case r.AnyTile && winning == r.Improving:
		h.Words = v.Say(text.WaitingForAny)
	case natural.Len() > mostNamedWaits:
		h.Words = v.Count(text.WaitingKinds, winning.Len())
	case natural == 0:
		h.Words = v.Say(text.WaitingFor, v.Say(text.AWildcard))
	case natural == winning:
		h.Words = v.Say(text.WaitingFor, v.AnyOf(natural.Slice()))
	default:
		h.Words = v.Say(text.WaitingFor, v.Say(text.OrWildcard, v.AnyOf(natural.Slice())))
	}
	return h
}
