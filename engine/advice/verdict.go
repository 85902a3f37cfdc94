package advice

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/coach"
)

// Verdict says how a call compares with passing.
type Verdict uint8

// The verdicts. [Advice.Calls] has them in the order Wins, Worthwhile, Unchecked, NoGain, CostsTheWin.
const (
	Worthwhile  Verdict = iota
	NoGain              // passing is as good, or better
	CostsTheWin         // no way to win was found afterwards, as there was before; [Odds.Why] says why
	Wins                // the tile wins as it is, so there is no need to call it
	Unchecked           // it gains by tile counts, but has no odds to tell whether the table would let it win
)

var verdictRanks = [...]uint8{Wins: 0, Worthwhile: 1, Unchecked: 2, NoGain: 3, CostsTheWin: 4}

// verdict weighs an appraised call, which leaves a hand with the given improving tiles.
func (w *Work) verdict(c *Call, improving engine.TileSet, calling, letGo coach.Estimate) Verdict {
	s, passing := &w.situation, &w.advice.Odds
	ready := w.passing.Shanten == engine.Ready
	if ready && s.winsOnDiscard(w.passing.Improving&engine.SetOf(c.Tile)) {
		return Wins
	}
	// The odds are of self-draws alone, so wins on a discard are asked about apart.
	takesDiscards := func() bool {
		after := s.afterCall(c)
		return c.Shanten == engine.Ready && after.winsOnDiscard(w.live(improving))
	}
	// Three other players throw more tiles than a wider wait draws.
	givesUpDiscards := func() bool { return ready && s.winsOnDiscard(w.live(w.passing.Improving)) && !takesDiscards() }
	if w.advice.Coached {
		const remote = 0.6 // of the prospect, at which the ways that are left hardly count
		switch {
		case coach.Gains(calling, letGo, c.Then == 0) && !givesUpDiscards():
			return Worthwhile
		case c.Why != "" && c.Chance == 0 && calling.Prospect < remote*letGo.Prospect:
			return CostsTheWin
		}
		return NoGain
	}
	switch {
	case c.Why != "" && c.Chance == 0:
		if (passing.Why == "" || passing.Chance > 0) && !takesDiscards() {
			return CostsTheWin
		}
		return NoGain
	case !w.gains(c), givesUpDiscards():
		return NoGain
	case !c.Known && s.Table != nil && (s.Table.Info().Minimum > 0 || s.knowsRiichi()):
		return Unchecked
	}
	return Worthwhile
}

// gains reports whether a call beats passing, by the odds or else by tile counts.
func (w *Work) gains(c *Call) bool {
	passing := &w.advice.Odds
	switch {
	case c.Shanten > w.passing.Shanten && passing.Chance > 0 && !passing.Further:
		return false // passing is weighed by its shortest ways alone, which would flatter a step back
	case c.Known && (c.Chance > 0 || passing.Chance > 0 || w.situation.Draws == 0):
		return c.clearlyBeats(passing)
	case c.Shanten != w.passing.Shanten:
		return c.Shanten < w.passing.Shanten
	}
	// A kong need only do no harm, since it brings a draw.
	return c.Left > w.passing.Left || c.Then == 0 && c.Left == w.passing.Left
}

// clearlyBeats reports whether the odds are better by enough to lay a set down for.
func (o *Odds) clearlyBeats(other *Odds) bool {
	// A point of chance, or a tenth of a small chance; five times that to make up for lost value.
	margin := min(0.01, max(0.001, other.Chance/10))
	if compare(o.Value, other.Value) < 0 {
		margin *= 5
	}
	return o.Chance >= other.Chance+margin ||
		compare(o.Chance, other.Chance) >= 0 && o.Value >= other.Value+max(0.1, other.Value/10)
}

// live keeps the kinds of which a copy is left.
func (w *Work) live(kinds engine.TileSet) engine.TileSet {
	for t := range kinds.All() {
		if w.position.Left(1<<t) == 0 {
			kinds = kinds.Without(t)
		}
	}
	return kinds
}

// winsOnDiscard reports whether any of the given waits of a ready hand wins when another player throws it.
func (s *Situation) winsOnDiscard(waits engine.TileSet) bool {
	facts := s.Facts
	facts.SelfDraw = false
	for facts.Win = range waits.All() {
		hand, _ := s.Hand.With(facts.Win) // a wait is never a fifth copy
		if _, wins := s.judge(hand, &facts); wins {
			return true
		}
	}
	return false
}

// afterCall is the situation once a set is laid down and its discard, if that is known yet, is made.
func (s *Situation) afterCall(c *Call) Situation {
	after := *s
	tiles := c.Meld.Tiles()
	for i, t := range tiles {
		if t != c.Tile || i > 0 && t == tiles[i-1] {
			after.Hand = after.Hand.Without(t)
		}
	}
	after.Hand, _ = after.Hand.WithMeld(c.Meld) // a copy of the called tile was left
	for t := range c.Then.All() {
		after.Hand = after.Hand.Without(t)
		if t < engine.Kinds {
			after.Facts.Discarded[t]++
		}
	}
	for suit, red := range after.Facts.Red {
		after.Facts.Red[suit] = min(red, uint8(after.Hand.Count(engine.Tile(9*suit+4))))
	}
	return after
}
