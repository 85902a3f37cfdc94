package report

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/internal/text"
)

// Useful returns the tiles that help after a discard, less the waits that are known not to win.
func (r *Report) Useful(d engine.Discard) engine.TileSet {
	if next := r.after(throwing(d)); next != nil {
		return next.winning
	}
	return d.Improving
}

// WinningAfter returns the waits that win after a discard, if they were scored.
func (r *Report) WinningAfter(d engine.Discard) (waits engine.TileSet, scored bool) {
	return r.Useful(d), r.after(throwing(d)) != nil
}

// Prospect counts the tiles that win or help after a discard.
func (r *Report) Prospect(d engine.Discard) string { return r.prospect(throwing(d), d.Shanten, d.Left) }

// CallProspect is Prospect for a call.
func (r *Report) CallProspect(c advice.Call) string {
	switch {
	case c.Verdict == advice.CostsTheWin:
		return r.Hindrance(c.Why)
	case c.Why != "" && c.Chance > 0:
		return r.Voice.Say(text.UntilItChanges, r.Hindrance(c.Why))
	}
	return r.prospect(calling(c), c.Shanten, c.Left)
}

// prospect says "win" only of waits that were scored, or that no rule could refuse.
func (r *Report) prospect(m move, shanten engine.Shanten, left int) string {
	next := r.after(m)
	switch {
	case next == nil && shanten == engine.Ready && r.shapeIsEnough():
		return r.Voice.Count(text.WinningLeft, left)
	case next == nil:
		return r.Voice.Count(text.UsefulLeft, left)
	case next.winning == 0:
		return r.Hindrance(next.drawn.Why)
	}
	if proviso := r.proviso(next); proviso != "" {
		return r.Voice.Count(text.WinningBriefly, next.left) + " · " + proviso // short, so that the row does not grow
	}
	return r.Voice.Count(text.WinningLeft, next.left)
}

// shapeIsEnough reports whether every complete shape of this hand wins when it is drawn.
func (r *Report) shapeIsEnough() bool {
	g := &r.Game
	table := g.Table()
	if table == nil {
		return true
	}
	barredChow := !g.Customs().Chows && g.Hand.MeldKinds().Has(engine.CalledRun)
	local, ok := table.(*regional.Table)
	return ok && local.TakesAnyShape() && !barredChow
}

// proviso names what limits all of a sequel's wins, or is "".
func (r *Report) proviso(s *sequel) string {
	switch v := r.Voice; {
	case !s.drawn.Wins():
		return v.Say(text.DiscardOnly)
	case !s.sure:
		return v.Count(text.IfEachOwes, s.drawn.LeastOwed())
	case s.thrown == nil || s.thrown.Wins():
		return ""
	case s.thrown.Why == score.Furiten:
		return r.Hindrance(score.Furiten)
	case s.thrown.NeedsRiichi:
		return v.Say(text.RiichiOrDraw)
	default:
		return v.Say(text.SelfDrawOnly)
	}
}
