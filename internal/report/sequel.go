package report

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// move is a discard, a call, or both.
type move struct {
	called, thrown engine.TileSet
	meld           engine.Meld
}

func throwing(d engine.Discard) move { return move{thrown: engine.SetOf(d.Tile)} }
func calling(c advice.Call) move     { return move{engine.SetOf(c.Tile), c.Then, c.Meld} }

func (m move) madeIn(g game.Game) game.Game {
	for _, t := range m.called.Slice() {
		_ = g.Take(t, m.meld) // the advice found it possible
	}
	for _, t := range m.thrown.Slice() {
		g.Discard(t)
	}
	return g
}

// sequel is the answer after a move that leaves the hand ready. Its scores tell which of the waits can win.
type sequel struct {
	move
	report *Report
}

func (r *Report) sequelsOf(found *advice.Advice) (sequels []sequel) {
	if r.Game.Table() == nil || r.Position.Wildcards() >= slowWildcards {
		return nil
	}
	for _, d := range found.Discards {
		if d.Shanten == engine.Ready {
			sequels = append(sequels, sequel{move: throwing(d.Discard)})
		}
	}
	for _, c := range found.Calls {
		if c.Shanten == engine.Ready {
			sequels = append(sequels, sequel{move: calling(c)})
		}
	}
	return sequels
}

// sequelStep works at the first sequel that is not scored, and reports whether there was none.
func (r *Report) sequelStep() (done bool) {
	for i := range r.outlook.sequels {
		switch s := &r.outlook.sequels[i]; {
		case s.report == nil:
			s.report = New(s.madeIn(r.Game), r.Voice)
			return false
		case s.report.Pending():
			s.report.Step()
			return false
		}
	}
	return true
}

func (r *Report) after(m move) *Report {
	at := slices.IndexFunc(r.outlook.sequels, func(s sequel) bool { return s.move == m })
	if at < 0 || !r.outlook.known || r.outlook.sequels[at].report.worths == nil {
		return nil
	}
	return r.outlook.sequels[at].report
}

// Useful returns the tiles that help after a discard, less the waits that are known not to win.
func (r *Report) Useful(d engine.Discard) engine.TileSet {
	if next := r.after(throwing(d)); next != nil {
		return next.Winning()
	}
	return d.Improving
}

// Prospect counts the tiles that win or help after a discard.
func (r *Report) Prospect(d engine.Discard) string { return r.prospect(throwing(d), d.Shanten, d.Left) }

// CallProspect is Prospect for a call.
func (r *Report) CallProspect(c advice.Call) string {
	if c.Verdict == advice.CostsTheWin {
		return r.Hindrance(c.Why)
	}
	return r.prospect(calling(c), c.Shanten, c.Left)
}

func (r *Report) prospect(m move, shanten engine.Shanten, left int) string {
	next := r.after(m)
	switch {
	case shanten != engine.Ready:
		return r.Voice.Count(text.UsefulLeft, left)
	case next == nil:
		return r.Voice.Count(text.WinningLeft, left)
	case next.Winning() == 0:
		return r.Hindrance(next.worths[0].SelfDraw.Why)
	}
	winning := r.Voice.Count(text.WinningLeft, next.Position.Left(next.Winning()))
	if slices.ContainsFunc(next.worths, func(w Worth) bool { return w.Discard.Why == score.Furiten }) {
		return winning + " · " + r.Hindrance(score.Furiten)
	}
	return winning
}
