package report

import (
	"cmp"
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/text"
)

// Where the coach ranks the moves, the figure beside each is its estimate: the
// exact chance, of self-draws alone, would contradict the order.

// Roughly writes an estimated chance.
func Roughly(prospect float64) string {
	percent := Percent(prospect)
	if percent[0] == '<' || percent[0] == '>' {
		return percent
	}
	return "≈" + percent
}

// Likelihood is the figure that a discard is ranked by: the coach's estimate, or else its chance.
func (r *Report) Likelihood(t engine.Tile) float64 {
	for _, d := range r.outlook.Discards {
		if d.Tile == t && r.outlook.Coached {
			return d.Prospect
		}
	}
	return r.Odds(t).Chance
}

func visiblyBelow(a, b float64) bool { return a < b && Percent(a) != Percent(b) }

// Outdone reports whether a discard's figure is visibly below the best one's.
func (r *Report) Outdone(t engine.Tile) bool {
	return visiblyBelow(r.Likelihood(t), r.Likelihood(r.Best().Tile))
}

// Ranked is [Report.ByChance] with those after the best in the order of their figures.
func (r *Report) Ranked() []engine.Discard {
	ranked := slices.Clone(r.ByChance())
	if r.outlook.Coached {
		slices.SortStableFunc(ranked[1:], func(a, b engine.Discard) int { return cmp.Compare(r.rank(b.Tile), r.rank(a.Tile)) })
	}
	return ranked
}

// rank puts a tile that must go above any likelihood.
func (r *Report) rank(t engine.Tile) float64 {
	if r.mustGo(t) {
		return 2 + r.Likelihood(t)
	}
	return r.Likelihood(t)
}

// DiscardColumn writes the figure beside a discard, and its caption. Both are "" if it has none.
func (r *Report) DiscardColumn(t engine.Tile, valued bool) (figure, caption string) {
	best := r.Best().Tile
	switch {
	case !r.outlook.Coached:
		return r.column(r.Odds(t), valued)
	case r.mustGo(best) && !r.mustGo(t):
		return "", ""
	case visiblyBelow(r.Likelihood(best), r.Likelihood(t)):
		return Roughly(r.Likelihood(t)), r.Voice.Say(text.WorthLess)
	}
	return Roughly(r.Likelihood(t)), r.Voice.Say(text.AnEstimate)
}

// CallColumn is DiscardColumn for a call. Where the figure alone would suggest another verdict, the caption says why not.
func (r *Report) CallColumn(c advice.Call) (figure, caption string) {
	reason := text.AnEstimate
	switch passing := r.outlook.Prospect; {
	case !r.outlook.Coached:
		return r.column(c.Odds, true)
	case c.Verdict == advice.Worthwhile && visiblyBelow(c.Prospect, passing):
		reason = text.WorthMore
	case c.Verdict != advice.Worthwhile && visiblyBelow(passing, c.Prospect):
		reason = text.NotWorthIt
	}
	return Roughly(c.Prospect), r.Voice.Say(reason)
}

// PassingFigure is [Report.Passing] in the terms of [Report.CallColumn].
func (r *Report) PassingFigure() string {
	if !r.outlook.Coached {
		return r.Passing()
	}
	return r.Voice.Say(text.IfYouPass, r.Voice.Say(text.ChanceOf, Roughly(r.outlook.Prospect)))
}

// ColumnBasis says what the figures of the columns mean.
func (r *Report) ColumnBasis() string {
	if !r.outlook.Coached {
		return r.ChanceBasis()
	}
	return r.Voice.Count(text.EstimateBasis, r.Game.DrawsLeft())
}
